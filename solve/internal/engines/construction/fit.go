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
)

const (
	minFittedOrder = 7
	// Fitting may go through fitBudget cells, in up to maxFits attempts.
	fitBudget, maxFits = 1 << 22, 32
)

// suitsFitting reports whether the problem is one that the other engines are slow at,
// and whose squares can be reordered freely enough to meet a few givens.
func (s *solver) suitsFitting() bool {
	return s.AsksMoreThanMagic() && s.Order >= minFittedOrder &&
		len(s.Givens) <= s.Order && (len(s.Givens) > 0 || s.Problem.Sum != nil)
}

// buildWithTheSum takes no heed of the givens. Of a pool, it takes the values that lie nearest
// to the mean of a line, half on each side. If that leaves a gap, only some squares stay magic.
func (s *solver) buildWithTheSum() (magicsquare.Square, error) {
	built, err := construct.Build(magicsquare.Problem{Order: s.Order, Kind: s.Problem.Kind}, construct.Auto)
	if err != nil {
		return built, err
	}
	cells, below, above := built.Cells(), 0, 0
	if s.SumKnown && !s.UsesAllValues() {
		middle := sort.Search(s.Values.Len(), func(k int) bool { return s.Level(k)*int64(s.Order) >= s.Sum })
		below = min(max(middle-s.Cells/2, 0), s.Values.Len()-s.Cells)
		if above = below; s.Cells%2 == 0 && below+s.Cells < s.Values.Len() && s.Level(middle)*int64(s.Order) == s.Sum {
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
	for range min(max(fitBudget/s.Cells, 1), maxFits) {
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
// to its cell. It returns nil if no order that keeps the kind does so.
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
		rows, columns = cyclicOrdersWith(s.Order, implied, down, across)
	} else {
		rows, columns = mirroredOrderWith(s.Order, down), mirroredOrderWith(s.Order, across)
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

func makesMoves(order []int, moves []move) bool {
	return !slices.ContainsFunc(moves, func(m move) bool { return order[m.to] != m.from })
}

// mirroredOrderWith returns an order that makes the moves and keeps opposite rows opposite,
// or nil. An associative square's diagonals are made of opposite pairs, so its rows and its
// columns need not take the same one.
func mirroredOrderWith(n int, moves []move) []int {
	order := cycle(n, 1, 0)
	for _, m := range moves {
		if at := slices.Index(order, m.from); 2*at != n-1 && 2*m.to != n-1 {
			swapMirrored(order, m.to, at)
		}
	}
	if !makesMoves(order, moves) {
		return nil
	}
	return order
}

// cyclicOrdersWith returns orders that make the moves and keep broken diagonals, or nil.
func cyclicOrdersWith(n int, implied kinds.Families, down, across []move) (rows, columns []int) {
	with := func(length int, moves []move) []int {
		for _, step := range [2]int{length, n - length} {
			for _, first := range cyclicFirsts(n, step, implied) {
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
