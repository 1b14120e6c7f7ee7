package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

const (
	// For so many attempts, one that is second best is passed over.
	choosyAttempts = 12
	// The hunt for one more puzzle ends after so many attempts, or so much work.
	maxAttempts  = 1000
	puzzleBudget = 1 << 26
)

// A solutionSet holds squares by their cells.
type solutionSet map[string]bool

func (s solutionSet) add(cells []int64) { s[fmt.Sprint(cells)] = true }

func (s solutionSet) has(cells []int64) bool { return s[fmt.Sprint(cells)] }

// A series is the puzzles made so far.
type series struct {
	puzzles   map[string]bool
	solutions solutionSet
	yield     func(Puzzle) bool
	// attempts is how many have been judged, and so the number of the next.
	attempts int
	complete bool
	drought
}

// A drought is the attempts since the last puzzle.
type drought struct {
	// repeats are the misses that had a used solution, and fewest is the least number of clues in any.
	misses, repeats, fewest int
	spent                   uint64
}

func (d drought) isHopeless() bool { return d.misses >= maxAttempts || d.spent > puzzleBudget }

// A source says where attempts get their solutions.
type source uint8

const (
	// drawnOnce is at random, and never one that is used.
	drawnOnce source = iota
	// listed is from those that are unused. Draws are uneven, and can miss the last few for long.
	listed
	// drawnAgain is at random, used or not.
	drawnAgain
)

// Run yields the puzzles.
func (m *Maker) Run(ctx context.Context, yield func(Puzzle) bool) error {
	made := &series{puzzles: map[string]bool{}, solutions: solutionSet{}, yield: yield}
	for _, from := range []source{drawnOnce, listed, drawnAgain} {
		made.drought = drought{fewest: m.Cells}
		if err := m.extend(ctx, made, from); err != nil || made.complete {
			return err
		}
		if from == drawnOnce && made.repeats == 0 {
			break // it is not solutions that are short
		}
	}
	return m.shortage(len(made.puzzles), made.misses, made.fewest)
}

// judge yields an attempt's puzzle, or counts it as a miss.
func (m *Maker) judge(made *series, a attempt, from source) {
	made.attempts++
	key, cells := fmt.Sprint(a.Clues), a.Solution.Cells()
	repeated := from != drawnAgain && made.solutions.has(cells)
	if repeated {
		made.repeats++
	}
	if repeated || !a.fits || made.puzzles[key] || a.tooEasy && made.misses-made.repeats < choosyAttempts {
		made.misses, made.spent, made.fewest = made.misses+1, made.spent+a.spent, min(made.fewest, len(a.Clues))
		return
	}
	made.puzzles[key], made.drought = true, drought{fewest: m.Cells}
	made.solutions.add(cells)
	m.Progress(m.prover.Name, len(made.puzzles), m.Count)
	made.complete = !made.yield(a.Puzzle) || len(made.puzzles) == m.Count
}

func (m *Maker) shortage(made, attempts, fewest int) error {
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

// extend adds to a series until it is complete, or the source seems to have no more.
func (m *Maker) extend(ctx context.Context, made *series, from source) (err error) {
	var queue [][]int64
	if from == listed {
		queue, err = m.unusedSolutions(ctx, made.solutions)
	}
	for err == nil && (from != listed || len(queue) > 0) {
		// There are no more attempts at once than are likely to be needed.
		solutions, first := make([][]int64, min(m.Count-len(made.puzzles), maxAttempts)+min(made.misses, m.Threads-1)), made.attempts
		if from == listed {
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
				if m.judge(made, a, from); made.complete || made.isHopeless() || from == drawnOnce && made.repeats == choosyAttempts {
					return engine.ErrEnough
				}
				if cells := a.Solution.Cells(); from == listed && !made.solutions.has(cells) {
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
	q.First = portfolio.FirstOf(q, 1, false)
	lister, err := portfolio.ChooseFastest(q)
	if err != nil {
		return nil, err
	}
	err = q.List(ctx, lister.(engine.Lister), nil, func(square magicsquare.Square) error {
		if cells := square.Cells(); !used.has(cells) {
			unused = append(unused, cells)
		}
		if len(unused) == m.Count+maxAttempts {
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
