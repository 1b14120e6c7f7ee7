package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
	"github.com/magicsquare/magicsquare/solve/internal/teach/puzzle"
)

// A sumPuzzler makes puzzles that each have a sum of their own.
type sumPuzzler struct {
	settings
	problem system.Problem
	wanted  PuzzleOptions
	random  *rand.Rand
	// onlyPositive refuses a sum that any values can make only with 0 or a negative number.
	onlyPositive bool
	made         map[string]bool
	yield        func(puzzle.Puzzle) bool
	isDone       bool
}

func (s settings) puzzlesWithSums(ctx context.Context, problem system.Problem, wanted PuzzleOptions, yield func(puzzle.Puzzle) bool) error {
	switch {
	case problem.Sum != nil || problem.Multiplies():
		return &magicsquare.ProblemError{Field: "sum", Reason: "a range of sums cannot go with one sum, or with products"}
	case wanted.drawsSums() && len(s.sumsInTurn) > 0:
		return &magicsquare.ProblemError{Field: "sum", Reason: "the sums can be drawn at random or taken in turn, but not both"}
	}
	if err := problem.Validate(); err != nil {
		return err
	}
	wanted.Count = cmp.Or(wanted.Count, 1)
	newPuzzler := func(onlyPositive bool) *sumPuzzler {
		return &sumPuzzler{
			settings: s, problem: problem, wanted: wanted, random: rand.New(rand.NewPCG(s.seed, 0)),
			onlyPositive: onlyPositive, made: map[string]bool{}, yield: yield,
		}
	}
	if len(s.sumsInTurn) > 0 {
		return newPuzzler(false).takeSumsInTurn(ctx)
	}
	if problem.Values.IsAny() {
		m := newPuzzler(true)
		if err := m.drawSums(ctx); len(m.made) > 0 || !foundNoPuzzle(err) {
			return err
		}
	}
	return newPuzzler(false).drawSums(ctx)
}

func isInfeasible(err error) bool {
	_, is := errors.AsType[*magicsquare.NoSquareError](err)
	return is
}

func foundNoPuzzle(err error) bool {
	_, gaveUp := errors.AsType[*OutOfReachError](err)
	return gaveUp || isInfeasible(err)
}

func (m *sumPuzzler) takeSumsInTurn(ctx context.Context) error {
	for failures := 0; !m.isDone; failures++ {
		sum := m.sumsInTurn[len(m.made)%len(m.sumsInTurn)]
		if failures == tuning.PuzzleMaxFailedSums {
			return m.tooFewError(failures, "the sum "+m.problem.Notation.Spell(sum))
		}
		if isNew, err := m.try(ctx, sum); err != nil {
			return err
		} else if isNew {
			failures = -1
		}
	}
	return nil
}

// drawSums makes one puzzle for each of some sums, drawn at random.
func (m *sumPuzzler) drawSums(ctx context.Context) error {
	all := *m.wanted.Sums
	tooSmall := sort.Search(all.Len(), func(k int) bool { return !m.isTooSmall(all.At(k)) })
	// A few sums that are too small stay in the draw, so that a seed still draws the others as it did in earlier releases.
	first := 0
	if tooSmall > tuning.PuzzleMaxFailedSums {
		first = min(tooSmall, all.Len()-1)
	}
	sums := shuffle{size: all.Len() - first}
	var lastInfeasible error
	for failures := 0; !m.isDone; {
		k, isLeft := sums.draw(m.random)
		switch {
		case !isLeft && len(m.made) == 0 && lastInfeasible != nil && sums.size == 1:
			return lastInfeasible
		case !isLeft && len(m.made) == 0 && lastInfeasible != nil:
			return fmt.Errorf("none of the sums %.40s has a %s; of the last that was tried, %w", m.problem.Notation.SpellValues(all), m.problem.Board.Noun(), lastInfeasible)
		case !isLeft:
			sums = shuffle{size: sums.size}
			continue
		case failures == tuning.PuzzleMaxFailedSums:
			return m.tooFewError(failures, "one of these sums")
		}
		isNew, err := m.try(ctx, all.At(first+k))
		if isInfeasible(err) {
			lastInfeasible = err
		} else if err != nil {
			return err
		}
		if isNew {
			failures = 0
		} else if first+k >= tooSmall {
			failures++
		}
	}
	return nil
}

// isTooSmall reports whether positive numbers are wanted, and even the least of them add up to more.
func (m *sumPuzzler) isTooSmall(sum int64) bool {
	if m.problem.AllowRepeats {
		return m.onlyPositive && sum < int64(len(m.problem.Board.FirstLine()))
	}
	return m.onlyPositive && sum < m.problem.Board.LeastSum()
}

func (m *sumPuzzler) tooFewError(failures int, sums string) error {
	return &OutOfReachError{Reason: fmt.Sprintf("there seem to be too few: after the first %d, %d attempts found no other puzzle with %s", len(m.made), failures, sums)}
}

// try makes a puzzle with a sum, and yields it if it is new and fair.
func (m *sumPuzzler) try(ctx context.Context, sum int64) (isNew bool, _ error) {
	s, problem, wanted := m.settings, m.problem, m.wanted
	s.seed, s.progress, problem.Sum, wanted.Count = m.random.Uint64(), func(Progress) {}, &sum, min(wanted.Count, 1)
	if m.isTooSmall(sum) {
		return false, &magicsquare.NoSquareError{}
	}
	p, err := s.onePuzzle(ctx, problem, wanted, m.onlyPositive)
	key := fmt.Sprint(p.Clues, sum)
	if err != nil || m.made[key] || hidesFractions(problem, p) {
		return false, err
	}
	m.made[key] = true
	m.progress(Progress{Engine: Search, Done: len(m.made), Total: m.wanted.Count})
	m.isDone = !m.yield(p) || len(m.made) == m.wanted.Count
	return true, nil
}

// hidesFractions reports whether a puzzle of any values has whole clues but a fraction in its solution. That would
// be unfair, as whoever solves it would look only for whole numbers.
func hidesFractions(problem system.Problem, p puzzle.Puzzle) bool {
	isFraction := func(value int64) bool { return value%max(problem.Notation.Denominator, 1) != 0 }
	return problem.Values.IsAny() && slices.ContainsFunc(p.Solution, isFraction) &&
		!slices.ContainsFunc(p.Clues, func(g figure.Given) bool { return isFraction(g.Value) })
}

// onePuzzle makes a puzzle with the problem's sum. If any values are allowed, it takes a range around their mean:
// first a positive one, and if that has no square and others will do, one that may go below 1.
func (s settings) onePuzzle(ctx context.Context, problem system.Problem, wanted PuzzleOptions, onlyPositive bool) (made puzzle.Puzzle, err error) {
	keep := func(p puzzle.Puzzle) bool { made = p; return false }
	if !problem.Values.IsAny() {
		err = s.puzzlesOf(ctx, problem, wanted, false, keep)
		return made, err
	}
	cells, mean := int64(problem.Board.Len()), *problem.Sum/int64(len(problem.Board.FirstLine()))
	spread := min(max(mean, -mean), tuning.PuzzleMaxSpread) + cells
	for _, floor := range [...]int64{max(1, mean-spread), mean - spread} {
		first, last := floor, max(mean+spread-cells/2, floor+cells)
		for _, g := range problem.Givens {
			first, last = min(first, g.Value), max(last, g.Value)
		}
		if problem.Values, err = magicsquare.Range(first, last, 1); err == nil {
			err = s.puzzlesOf(ctx, problem, wanted, true, keep)
		}
		if onlyPositive || !isInfeasible(err) {
			break
		}
	}
	return made, err
}

// A shuffle draws the numbers below its size in a random order, by Fisher and Yates's method. The size may be
// huge, so it stores only the places that have changed: place i holds i + offsets[i].
type shuffle struct {
	size, drawn int
	offsets     map[int]int
}

func (d *shuffle) draw(random *rand.Rand) (number int, isLeft bool) {
	if d.drawn == d.size {
		return 0, false
	}
	if d.offsets == nil {
		d.offsets = map[int]int{}
	}
	i := d.drawn + random.IntN(d.size-d.drawn)
	number = i + d.offsets[i]
	d.offsets[i], d.drawn = d.drawn+d.offsets[d.drawn]-i, d.drawn+1
	return number, true
}
