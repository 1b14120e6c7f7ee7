package engines

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/model"
)

// A figure is a problem that is no square. It can state itself as a model, and can
// check and find its solutions by plain means that share nothing with the engines.
type figure struct {
	cells     int
	values    []int64
	repeats   bool
	multiply  bool
	givens    map[int]int64
	orderings []model.Ordering
	// lines all have one sum or product, which is not known. sums have their own.
	lines [][]int
	sums  []model.Equation
}

func (f figure) model(t *testing.T) *model.Model {
	t.Helper()
	values, err := magicsquare.List(f.values...)
	if err != nil {
		t.Fatal(err)
	}
	m := &model.Model{Cells: f.cells, Scale: model.NewScale(values), Repeats: f.repeats, Orderings: f.orderings}
	if f.multiply {
		if m.Scale, err = model.NewLogScale(values, f.cells); err != nil {
			t.Fatal(err)
		}
	}
	for cell, value := range f.givens {
		m.Givens = append(m.Givens, m.GivenOf(cell, value))
	}
	m.Givens = model.SortedByCell(m.Givens)
	sums := slices.Clone(f.sums)
	for _, line := range f.lines {
		m.Totals = []model.Total{{Cells: f.lines[0]}}
		sums = append(sums, model.Line(line, f.cells))
	}
	m.Sums = slices.Values(sums)
	return m
}

func (f figure) totalOf(line []int, cells []int64) *big.Int {
	total := big.NewInt(cells[line[0]])
	for _, cell := range line[1:] {
		if f.multiply {
			total.Mul(total, big.NewInt(cells[cell]))
		} else {
			total.Add(total, big.NewInt(cells[cell]))
		}
	}
	return total
}

func (f figure) check(cells []int64) error {
	for cell, value := range cells {
		if given, isGiven := f.givens[cell]; isGiven && value != given || !slices.Contains(f.values, value) {
			return fmt.Errorf("cell %d may not hold %d", cell, value)
		}
		if !f.repeats && slices.Index(cells, value) != cell {
			return fmt.Errorf("%d is repeated", value)
		}
	}
	for _, o := range f.orderings {
		if cells[o.Low] >= cells[o.High] {
			return errors.New("two cells are out of order")
		}
	}
	for _, e := range f.sums {
		sum := int64(0)
		for _, term := range e.Terms {
			sum += term.Coef * cells[term.Variable]
		}
		if sum != e.Right {
			return errors.New("a sum is wrong")
		}
	}
	for _, line := range f.lines {
		if f.totalOf(line, cells).Cmp(f.totalOf(f.lines[0], cells)) != 0 {
			return errors.New("two lines differ")
		}
	}
	return nil
}

// bruteForce returns the solutions in lexicographic order.
func (f figure) bruteForce() (all [][]int64) {
	var fill func(cells []int64)
	fill = func(cells []int64) {
		if len(cells) == f.cells {
			if f.check(cells) == nil {
				all = append(all, slices.Clone(cells))
			}
			return
		}
		for _, value := range f.values {
			if f.repeats || !slices.Contains(cells, value) {
				fill(append(cells, value))
			}
		}
	}
	fill(nil)
	return all
}

func consecutive(first int64, count int) (values []int64) {
	for k := range count {
		values = append(values, first+int64(k))
	}
	return values
}

func plainSum(cells []int, right int64) model.Equation {
	e := model.Equation{Right: right}
	for _, cell := range cells {
		e.Terms = append(e.Terms, model.Term{Variable: cell, Coef: 1})
	}
	return e
}

// hexagonLines returns the 15 lines of a hexagon with 3 cells a side. Each cell has
// three coordinates that add up to 0, and a line is the cells that share one of them.
func hexagonLines() [][]int {
	lines, cell := make([][]int, 15), 0
	for x := -2; x <= 2; x++ {
		for y := max(-2, -2-x); y <= min(2, 2-x); y++ {
			for direction, coordinate := range []int{x, y, -x - y} {
				line := 5*direction + coordinate + 2
				lines[line] = append(lines[line], cell)
			}
			cell++
		}
	}
	return lines
}

// hexagon is of 1..19, and each of its lines has 38 for its own right-hand side.
func hexagon() figure {
	f := figure{cells: 19, values: consecutive(1, 19)}
	for _, line := range hexagonLines() {
		f.sums = append(f.sums, plainSum(line, 38))
	}
	return f
}

// randomFigure has a few cells, and mixes all that a model can say. Its sums are those of a random filling, so most have solutions.
func randomFigure(seed uint64) figure {
	random := rand.New(rand.NewPCG(seed, 7))
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	f := figure{cells: 4 + random.IntN(3), repeats: oneIn(5), multiply: oneIn(6), givens: map[int]int64{}}
	count := f.cells
	if f.repeats {
		count = 2 + random.IntN(3)
	} else if oneIn(3) {
		count += 1 + random.IntN(2)
	}
	next, step, isUneven := random.Int64N(11)-5, 1+random.Int64N(3), oneIn(3)
	if f.multiply {
		next, step = 1, 1
	} else if oneIn(8) {
		next, step = next<<52, step<<(50*random.IntN(2))
	}
	for range count {
		f.values = append(f.values, next)
		if next += step; isUneven && oneIn(2) {
			next += step
		}
	}
	filling, places := make([]int64, f.cells), random.Perm(max(count, f.cells))
	for cell := range filling {
		filling[cell] = f.values[places[cell]%count]
	}
	someCells := func() []int { return random.Perm(f.cells)[:1+random.IntN(4)] }
	if f.multiply || oneIn(2) {
		for range 2 + random.IntN(2) {
			f.lines = append(f.lines, someCells())
		}
	}
	for i := 0; !f.multiply && (i == 0 && f.lines == nil || i < 3 && oneIn(2)); i++ {
		e := plainSum(someCells(), 0)
		for j, term := range e.Terms {
			if oneIn(4) {
				e.Terms[j].Coef = []int64{-2, -1, 2, 3}[random.IntN(4)]
			}
			e.Right += e.Terms[j].Coef * filling[term.Variable]
		}
		if oneIn(10) {
			e.Right++
		}
		f.sums = append(f.sums, e)
	}
	for oneIn(3) {
		cell := random.IntN(f.cells)
		f.givens[cell] = filling[cell]
	}
	for oneIn(4) {
		pair := random.Perm(f.cells)
		f.orderings = append(f.orderings, model.Ordering{Low: pair[0], High: pair[1]})
	}
	return f
}
