package anneal

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Factoring is the strategy for lines that multiply.
const Factoring engine.StrategyName = "anneal: factoring"

// A productSolver is the engine for any figure whose lines multiply.
type productSolver struct {
	*engine.Query
	// factorer returns nil if there is no way to begin.
	factorer func() *factorer
}

func (*productSolver) Name() engine.Name { return Name }

func (s *productSolver) Supports() engine.Support {
	support := engine.Support{Features: model.HasGivens | model.HasPool | model.HasRepeats | model.HasProducts}
	if s.Cells > model.MaxOpenCells {
		support.Limit = fmt.Sprintf("it takes products with up to %d cells", model.MaxOpenCells)
	}
	return support
}

func (s *productSolver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	if s.factorer == nil {
		// It has random numbers of its own, so that the other strategies go the same way with it as without.
		s.factorer = sync.OnceValue(func() *factorer { return newFactorer(s.Model, rand.New(rand.NewPCG(race.Seed, 1))) })
	}
	return []engine.Strategy{{Name: Factoring, Run: func(b engine.Budget) ([]int64, bool, error) {
		if s.factorer() == nil {
			return nil, false, nil
		}
		return s.factorer().search(ctx, b.Tries/tuning.FactoringTriesPerMove), false, nil
	}}}
}

// A factorer is a local search for lines that multiply. Each start settles the product, so each prime then has equations of its own, between
// its exponents. A move multiplies or divides one cell by a prime, or does both. It costs what it adds to the equations' errors and to the repeats.
type factorer struct {
	*model.Model
	*primeSet
	random *rand.Rand
	open   []int
	// sums are the model's equations, less the givens and the totals. sumsOf has the places of each cell among them.
	sums   [][]model.Term
	sumsOf [][]model.Term
	// cells has the index of each one's value, and holders says how many cells have each value.
	cells, holders []int
	repeats        int
	// excess has how much too high the exponents are, for each sum and then each prime. wrong lists the places where
	// that is not 0, and placeInWrong is its inverse.
	excess              []int64
	wrong, placeInWrong []int
	// inUse has the primes of this start's product, and heat is the mean rise in cost that it puts up with.
	inUse []int
	heat  float64
	// movesLeft counts down to the next start, and movesPerStart grows with each.
	movesLeft, movesPerStart uint64
}

// newFactorer returns nil if there is nothing to move, or no product to aim at.
func newFactorer(m *model.Model, random *rand.Rand) *factorer {
	f := &factorer{
		Model: m, primeSet: newPrimeSet(m), random: random, open: m.OpenCells(), sumsOf: make([][]model.Term, m.Cells),
		cells: make([]int, m.Cells), holders: make([]int, m.Values.Len()), movesPerStart: tuning.FactoringFirstMovesPerCell * uint64(m.Cells),
	}
	if f.primeSet == nil || len(f.open) == 0 {
		return nil
	}
	for e := range m.Sums {
		var terms []model.Term
		for _, t := range e.Terms {
			if _, isOpen := slices.BinarySearch(f.open, t.Variable); isOpen {
				terms, f.sumsOf[t.Variable] = append(terms, t), append(f.sumsOf[t.Variable], model.Term{Variable: len(f.sums), Coef: t.Coef})
			}
		}
		f.sums = append(f.sums, terms)
	}
	f.excess, f.placeInWrong = make([]int64, len(f.sums)*len(f.primes)), make([]int, len(f.sums)*len(f.primes))
	return f
}

// start draws a product, some values that divide it, and a heat.
func (f *factorer) start() {
	totals, values := f.draw(f.random)
	clear(f.holders)
	clear(f.excess)
	f.repeats, f.wrong, f.inUse = 0, f.wrong[:0], f.inUse[:0]
	for _, g := range f.Givens {
		f.hold(g.Cell, g.Index)
	}
	for _, cell := range f.open {
		f.hold(cell, values[f.random.IntN(len(values))])
	}
	for p, prime := range f.primes {
		if slices.Max(totals[p]) > 0 {
			f.inUse = append(f.inUse, p)
		}
		place := p
		for e := range f.Sums {
			for _, t := range e.Terms {
				if f.IsCell(t.Variable) {
					f.add(place, t.Coef*f.Exponent(f.cells[t.Variable], prime))
				} else {
					f.add(place, t.Coef*totals[p][t.Variable-f.Cells])
				}
			}
			place += len(f.primes)
		}
	}
	f.heat = tuning.FactoringLeastHeat * math.Pow(tuning.FactoringHeatRange, f.random.Float64())
	f.movesLeft = f.movesPerStart
	f.movesPerStart += f.movesPerStart / tuning.FactoringGrowthDivisor
}

func (f *factorer) hold(cell, k int) {
	if !f.Repeats {
		f.repeats += f.holders[k]
	}
	f.cells[cell] = k
	f.holders[k]++
}

func (f *factorer) release(cell int) {
	if f.holders[f.cells[cell]]--; !f.Repeats {
		f.repeats -= f.holders[f.cells[cell]]
	}
}

// add changes one excess, and keeps the list of the wrong ones.
func (f *factorer) add(place int, amount int64) {
	before := f.excess[place]
	switch f.excess[place] += amount; {
	case before == 0 && amount != 0:
		f.placeInWrong[place], f.wrong = len(f.wrong), append(f.wrong, place)
	case before != 0 && f.excess[place] == 0:
		i, last := f.placeInWrong[place], len(f.wrong)-1
		f.wrong[i], f.placeInWrong[f.wrong[last]] = f.wrong[last], i
		f.wrong = f.wrong[:last]
	}
}

// search goes on from where it last stopped, and returns a solution, or nil.
func (f *factorer) search(ctx context.Context, moves uint64) []int64 {
	const movesPerLook = 1 << 12
	for move := range moves {
		if f.movesLeft == 0 {
			f.start()
		}
		if f.movesLeft--; move%movesPerLook == 0 && ctx.Err() != nil {
			break
		}
		if len(f.wrong)+f.repeats == 0 {
			found := make([]int64, f.Cells)
			for cell, k := range f.cells {
				found[cell] = f.Values.At(k)
			}
			f.movesLeft = 0
			return found
		}
		f.tryMove(f.propose())
	}
	return nil
}

const noPrime = -1

// propose picks a fault, and returns a cell with the primes that it should gain and lose to mend that.
func (f *factorer) propose() (cell, gained, lost int) {
	anyPrime := func() int {
		if len(f.inUse) == 0 || f.random.Uint64()&1 == 0 {
			return noPrime
		}
		return f.inUse[f.random.IntN(len(f.inUse))]
	}
	fault := f.random.IntN(len(f.wrong) + min(f.repeats, f.Cells))
	if fault >= len(f.wrong) {
		return f.repeatedCell(), anyPrime(), anyPrime()
	}
	place := f.wrong[fault]
	terms, p := f.sums[place/len(f.primes)], place%len(f.primes)
	if len(terms) == 0 {
		f.movesLeft = 0 // its givens have another product
		return f.open[0], noPrime, noPrime
	}
	t := terms[f.random.IntN(len(terms))]
	if t.Coef*f.excess[place] > 0 {
		return t.Variable, anyPrime(), p
	}
	return t.Variable, p, anyPrime()
}

// repeatedCell returns an open cell whose value another has too.
func (f *factorer) repeatedCell() int {
	for {
		if cell := f.open[f.random.IntN(len(f.open))]; f.holders[f.cells[cell]] > 1 {
			return cell
		}
	}
}

// tryMove makes a move by Metropolis's rule, if it leads to one of the values.
func (f *factorer) tryMove(cell, gained, lost int) {
	from := f.cells[cell]
	to, isValue := f.neighbour(from, gained, lost)
	if !isValue || to == from {
		return
	}
	rise := f.riseOf(cell, gained, 1) + f.riseOf(cell, lost, -1)
	if !f.Repeats {
		rise += tuning.FactoringRepeatCost * (f.holders[to] - f.holders[from] + 1)
	}
	if rise > 0 && float64(rise) > f.heat*f.random.ExpFloat64() {
		return
	}
	f.release(cell)
	f.hold(cell, to)
	for _, t := range f.sumsOf[cell] {
		if gained != noPrime {
			f.add(t.Variable*len(f.primes)+gained, t.Coef)
		}
		if lost != noPrime {
			f.add(t.Variable*len(f.primes)+lost, -t.Coef)
		}
	}
}

// riseOf returns how many more of a cell's sums get worse than better, if its exponent of a prime changes by a step.
func (f *factorer) riseOf(cell, p int, step int64) (rise int) {
	if p == noPrime {
		return 0
	}
	for _, t := range f.sumsOf[cell] {
		excess := f.excess[t.Variable*len(f.primes)+p]
		rise += cmp.Compare(abs(excess+step*t.Coef), abs(excess))
	}
	return rise
}
