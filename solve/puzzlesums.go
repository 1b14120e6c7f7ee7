package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// puzzlesWithSums makes one puzzle for each of some sums, drawn at random.
func (s settings) puzzlesWithSums(ctx context.Context, problem magicsquare.Problem, wanted PuzzleOptions, yield func(Puzzle) bool) error {
	if problem.Sum != nil || problem.Multiplies() {
		return &magicsquare.ProblemError{Field: "sum", Reason: "a range of sums cannot go with one sum, or with products"}
	}
	count, progress, random := cmp.Or(wanted.Count, 1), s.progress, rand.New(rand.NewPCG(s.seed, 0))
	wanted.Count, s.progress = min(count, 1), func(Progress) {}
	sums, made := shuffle{size: wanted.Sums.Len()}, map[string]bool{}
	var lastInfeasible error
	for failures := 0; len(made) != count; failures++ {
		k, isLeft := sums.draw(random)
		switch {
		case !isLeft && len(made) == 0 && sums.size == 1:
			return lastInfeasible
		case !isLeft && len(made) == 0:
			return fmt.Errorf("none of the sums %.40s has a square; of the last that was tried, %w", problem.Notation.SpellValues(*wanted.Sums), lastInfeasible)
		case !isLeft:
			sums = shuffle{size: sums.size}
			continue
		case failures == tuning.PuzzleMaxFailedSums:
			return &OutOfReachError{Reason: fmt.Sprintf("there seem to be too few: after the first %d, %d attempts found no other puzzle with one of these sums", len(made), failures)}
		}
		problem.Sum, s.seed = new(wanted.Sums.At(k)), random.Uint64()
		p, err := s.onePuzzle(ctx, problem, wanted)
		if _, isInfeasible := errors.AsType[*magicsquare.NoSquareError](err); isInfeasible {
			lastInfeasible = err
		} else if err != nil {
			return err
		} else if key := fmt.Sprint(p.Clues, *problem.Sum); !made[key] && !hidesFractions(problem, p) {
			made[key], failures = true, -1
			if progress(Progress{Search, len(made), count}); !yield(p) {
				break
			}
		}
	}
	return nil
}

// hidesFractions reports whether a puzzle of any values has whole clues but a fraction in its solution. That would
// be unfair, as whoever solves it would look only for whole numbers.
func hidesFractions(problem magicsquare.Problem, p Puzzle) bool {
	isFraction := func(value int64) bool { return value%max(problem.Notation.Denominator, 1) != 0 }
	return problem.Values.IsAny() && slices.ContainsFunc(p.Solution.Cells(), isFraction) &&
		!slices.ContainsFunc(p.Clues, func(g magicsquare.Given) bool { return isFraction(g.Value) })
}

// onePuzzle makes a puzzle with the problem's sum. If any values are allowed, it takes a range around their mean:
// first a positive one, and if that has no square, one that may go below 1.
func (s settings) onePuzzle(ctx context.Context, problem magicsquare.Problem, wanted PuzzleOptions) (made Puzzle, err error) {
	keep := func(p Puzzle) bool { made = p; return false }
	if !problem.Values.IsAny() {
		err = s.puzzlesOf(ctx, problem, wanted, false, keep)
		return made, err
	}
	cells, mean := int64(problem.Order*problem.Order), *problem.Sum/int64(problem.Order)
	spread := min(max(mean, -mean), tuning.PuzzleMaxSpread) + cells
	for _, floor := range [...]int64{max(1, mean-spread), mean - spread} {
		first, last := floor, max(mean+spread-cells/2, floor+cells)
		for _, g := range problem.Givens {
			first, last = min(first, g.Value), max(last, g.Value)
		}
		if problem.Values, err = magicsquare.Range(first, last, 1); err == nil {
			err = s.puzzlesOf(ctx, problem, wanted, true, keep)
		}
		if _, isInfeasible := errors.AsType[*magicsquare.NoSquareError](err); !isInfeasible {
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
