package construction

import (
	"context"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// suitsFitting reports whether the problem is one that the other engines are slow at,
// and whose squares can be reordered freely enough to meet a few givens.
func (s *solver) suitsFitting() bool {
	isSlowToSearch := s.AsksMoreThanMagic() && s.Order >= tuning.FittingMinOrder
	hasSomethingToFit := len(s.Givens) > 0 || s.Problem.Sum != nil
	hasFewGivens := len(s.Givens) <= tuning.FittingGivenLines*s.Order
	return isSlowToSearch && hasSomethingToFit && hasFewGivens
}

// buildWithTheSum constructs a square of the problem's values, and ignores the givens. From a pool, it takes the
// values that are nearest to the mean of a line, half on each side. If that skips the mean itself, the square may
// not be magic, so the caller must check it.
func (s *solver) buildWithTheSum() (magicsquare.Square, error) {
	built, err := construct.Build(magicsquare.Problem{Order: s.Order, Kind: s.Problem.Kind}, construct.Auto)
	if err != nil {
		return built, err
	}
	cells, below, above := built.Cells(), 0, 0
	if s.SumKnown && !s.UsesAllValues() {
		middle := sort.Search(s.Values.Len(), func(k int) bool { return s.Level(k)*int64(s.Order) >= s.Sum })
		below = min(max(middle-s.Cells/2, 0), s.Values.Len()-s.Cells)
		above = below
		// An even number of values can lie evenly round the mean only by leaving it out.
		maySkipMean := s.Cells%2 == 0 && below+s.Cells < s.Values.Len()
		if maySkipMean && s.Level(middle)*int64(s.Order) == s.Sum {
			above++
		}
	}
	for i, cell := range cells {
		if k := int(cell - 1); k < s.Cells/2 {
			cells[i] = s.Values.At(below + k)
		} else {
			cells[i] = s.Values.At(above + k)
		}
	}
	return magicsquare.NewSquare(s.Order, cells)
}

// fitOther constructs a square, and returns a fitting of it other than the known one, or nil.
func (s *solver) fitOther(ctx context.Context, race *engine.RaceState) []int64 {
	built, err := s.buildWithTheSum()
	if err != nil {
		return nil
	}
	wanted := map[int64]int{}
	for _, g := range s.Givens {
		wanted[s.Values.At(g.Index)] = g.Cell
	}
	for range min(max(tuning.FittingMaxCells/s.Cells, 1), tuning.FittingMaxAttempts) {
		if cells := s.fit(built, race.Random, wanted); cells != nil && !slices.Equal(cells, race.Known) {
			return cells
		}
		if race.Spent += uint64(s.Cells); ctx.Err() != nil {
			break
		}
	}
	return nil
}

// fit reorders a square's rows and columns, from a random start, to bring each wanted value
// to its cell. It returns nil if no permutation that keeps the kind does so.
func (s *solver) fit(built magicsquare.Square, random *rand.Rand, wanted map[int64]int) []int64 {
	implied := s.Implied
	cells := rearrangedAtRandom(built, implied, random).Cells()
	var down, across []move
	for from, value := range cells {
		if to, given := wanted[value]; given {
			down, across = append(down, move{from / s.Order, to / s.Order}), append(across, move{from % s.Order, to % s.Order})
		}
	}
	var rows, columns []int
	if implied.Has(kinds.BrokenDiagonals) {
		rows, columns = cyclicPermutationsWith(s.Order, implied, down, across)
	} else {
		rows, columns = mirroredPermutationWith(s.Order, down), mirroredPermutationWith(s.Order, across)
	}
	if rows == nil || columns == nil {
		return nil
	}
	// Of a pool, the square may lack a given, or have another sum.
	if square := rearranged(cells, rows, columns); s.Problem.Check(square) == nil {
		return square.Cells()
	}
	return nil
}

// A move says where a row, or a column, has to go.
type move struct {
	from, to int
}

func makesMoves(permutation []int, moves []move) bool {
	return !slices.ContainsFunc(moves, func(m move) bool { return permutation[m.to] != m.from })
}

// mirroredPermutationWith returns a permutation that makes the moves and keeps opposite rows opposite,
// or nil. An associative square's diagonals are made of opposite pairs, so its rows and its
// columns need not take the same one.
func mirroredPermutationWith(n int, moves []move) []int {
	permutation := cycle(n, 1, 0)
	for _, m := range moves {
		if at := slices.Index(permutation, m.from); 2*at != n-1 && 2*m.to != n-1 {
			swapMirrored(permutation, m.to, at)
		}
	}
	if !makesMoves(permutation, moves) {
		return nil
	}
	return permutation
}

// cyclicPermutationsWith returns permutations that make the moves and keep broken diagonals, or nil.
func cyclicPermutationsWith(n int, implied kinds.Families, down, across []move) (rows, columns []int) {
	with := func(length int, moves []move) []int {
		for _, step := range [2]int{length, n - length} {
			for _, first := range cyclicStarts(n, step, implied) {
				if !slices.ContainsFunc(moves, func(m move) bool { return (first+m.to*step)%n != m.from }) {
					return cycle(n, step, first)
				}
			}
		}
		return nil
	}
	for _, step := range cyclicSteps(n, implied) {
		if rows, columns = with(step, down), with(step, across); rows != nil && columns != nil {
			return rows, columns
		}
	}
	return nil, nil
}
