package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A solutionSet holds squares by their cells.
type solutionSet map[string]bool

func (s solutionSet) add(cells []int64) { s[fmt.Sprint(cells)] = true }

func (s solutionSet) has(cells []int64) bool { return s[fmt.Sprint(cells)] }

// progress has the puzzles that have been made so far.
type progress struct {
	puzzles   map[string]bool
	solutions solutionSet
	yield     func(Puzzle) bool
	// attempts is how many have been judged, and so the number of the next.
	attempts int
	complete bool
	failures
}

// failures describes the attempts that have been rejected since the last puzzle.
type failures struct {
	// misses counts them, and repeats counts those whose solution had been used. fewest is the least number of clues in any.
	misses, repeats, fewest int
	spent                   uint64
}

func (f failures) isExhausted() bool {
	return f.misses >= tuning.PuzzleMaxAttempts || f.spent > tuning.PuzzleBudget
}

// A source says where attempts get their solutions.
type source uint8

const (
	// randomUnused draws random squares, and rejects those that a puzzle already has.
	randomUnused source = iota
	// listedUnused lists the squares that no puzzle has, since random draws can miss the last few for long.
	listedUnused
	// randomAny draws random squares, whether or not they have been used.
	randomAny
)

// Run yields the puzzles.
func (m *Maker) Run(ctx context.Context, yield func(Puzzle) bool) error {
	made := &progress{puzzles: map[string]bool{}, solutions: solutionSet{}, yield: yield}
	for _, from := range []source{randomUnused, listedUnused, randomAny} {
		made.failures = failures{fewest: m.Cells}
		if err := m.extend(ctx, made, from); err != nil || made.complete {
			return err
		}
		if from == randomUnused && made.repeats == 0 {
			break // unused solutions are plentiful, so another source would not help
		}
	}
	return m.tooFewError(len(made.puzzles), made.misses, made.fewest)
}

// judge yields an attempt's puzzle, or counts it as a miss.
func (m *Maker) judge(made *progress, a attempt, from source) {
	made.attempts++
	key, cells := fmt.Sprint(a.Clues), a.Solution
	repeated := from != randomAny && made.solutions.has(cells)
	if repeated {
		made.repeats++
	}
	isNew := !repeated && !made.puzzles[key]
	mayFindHarder := a.tooEasy && made.misses-made.repeats < tuning.PuzzleStrictAttempts
	if !isNew || !a.hasWantedClues || mayFindHarder {
		made.misses, made.spent, made.fewest = made.misses+1, made.spent+a.spent, min(made.fewest, len(a.Clues))
		return
	}
	made.puzzles[key], made.failures = true, failures{fewest: m.Cells}
	made.solutions.add(cells)
	m.Progress(m.prover.Name, len(made.puzzles), m.Count)
	made.complete = !made.yield(a.Puzzle) || len(made.puzzles) == m.Count
}

func (m *Maker) tooFewError(made, attempts, fewest int) error {
	what := "puzzle"
	if m.Difficulty != "" {
		what = m.Difficulty + " puzzle"
	}
	if m.Clues == 1 {
		what += " with 1 clue"
	} else if m.Clues > 0 {
		what += fmt.Sprintf(" with %d clues", m.Clues)
	}
	reason := fmt.Sprintf("%d attempts found no %s and only one solution", attempts, what)
	switch {
	case made > 0:
		reason = fmt.Sprintf("there seem to be too few: after the first %d, %d attempts found no other %s", made, attempts, what)
	case fewest > m.Clues:
		reason += fmt.Sprintf(": the fewest clues that they reached is %d", fewest)
	default:
		reason += ": it would have clues to spare"
	}
	return engine.OutOfReach(reason)
}

// extend makes puzzles until there are enough, or the source seems to have no more.
func (m *Maker) extend(ctx context.Context, made *progress, from source) (err error) {
	var queue [][]int64
	if from == listedUnused {
		queue, err = m.unusedSolutions(ctx, made.solutions)
	}
	for err == nil && (from != listedUnused || len(queue) > 0) {
		// A batch has one attempt for each puzzle that is still wanted. Once some have failed, it has more, to keep the threads busy.
		batch := min(m.Count-len(made.puzzles), tuning.PuzzleMaxAttempts) + min(made.misses, m.Threads-1)
		solutions, first := make([][]int64, batch), made.attempts
		if from == listedUnused {
			solutions = solutions[:copy(solutions, queue)]
			queue = queue[len(solutions):]
		}
		err = parallel.Ordered[attempt]{
			Threads: m.Threads, Tasks: len(solutions),
			NewWorker: func(ctx context.Context) parallel.Worker[attempt] {
				return func(i int, emit func(attempt) error) error {
					a := m.attempt(ctx, uint64(first+i), solutions[i])
					if err := cmp.Or(a.err, ctx.Err()); err != nil {
						return err
					}
					return emit(a)
				}
			},
			Take: func(a attempt) error {
				m.judge(made, a, from)
				isTimeToList := from == randomUnused && made.repeats == tuning.PuzzleMaxRepeats
				if made.complete || made.isExhausted() || isTimeToList {
					return engine.ErrEnough
				}
				if cells := a.Solution; from == listedUnused && !made.solutions.has(cells) {
					queue = append(queue, cells)
				}
				return nil
			},
		}.Run(ctx)
	}
	if errors.Is(err, engine.ErrEnough) {
		return nil
	}
	return err
}

// unusedSolutions lists, in a random order, the squares that no puzzle has yet. Where
// there are very many it stops early, with more than could be wanted.
func (m *Maker) unusedSolutions(ctx context.Context, used solutionSet) (unused [][]int64, _ error) {
	q := portfolio.NewRequest(m.System, engine.Listing)
	q.First = portfolio.FirstOf(q, 1, false, math.MaxUint64)
	lister, err := portfolio.ChooseFastest(q)
	if err != nil {
		return nil, err
	}
	err = q.List(ctx, lister.(engine.Lister), nil, func(cells []int64) error {
		if !used.has(cells) {
			unused = append(unused, cells)
		}
		if len(unused) == m.Count+tuning.PuzzleSpareSolutions {
			return engine.ErrEnough
		}
		return nil
	})
	if errors.Is(err, engine.ErrEnough) {
		err = nil
	}
	rand.New(rand.NewPCG(m.Seed, 0)).Shuffle(len(unused), func(i, j int) { unused[i], unused[j] = unused[j], unused[i] })
	return unused, err
}
