// Package anneal finds one square by local search. It can never say that there is none.
//
// Every value is in the square from the start, and only sums are wrong. Of a pool, it first picks
// values that have the right total. There are two ways to put the sums right.
//
// Mending repairs the sums exactly, in time proportional to the cells. It first fills the
// diagonals with the right sum, and pins their cells so that they never move. Swaps within
// columns then repair the rows, and swaps within rows repair the columns without changing
// the rows' sums. It needs pairs of parallel lines that are both open in several places. One of those
// hands its excess to the other, by swaps that are found as a subset sum. A line with too little room
// to be mended is pinned along with the diagonals in the next attempt.
//
// Peeling is a part of mending, for values that are far apart. It repairs one line with the cells of several others,
// sets that line aside, and goes on with the rest. Below order 8, even all the lines together have too few swaps.
//
// Cooling is simulated annealing. It swaps values of nearly the same size, to lower the total distance
// of the lines from the magic sum. It takes more kinds, and squares with many givens, but only small orders.
// In an associative square, the opposite cells swap too.
//
// Mending and cooling need a square whose lines add up. Two further strategies read only the model.
//
// Focusing is for any other figure. A [focuser] picks a line that is wrong, and gives one of its cells a value that
// should help, in exchange with the cell that has it. It keeps a move by Metropolis's rule, and starts again at another
// temperature when it stalls. It does not find a large star, or a cube, from exactly as many values as cells.
//
// Factoring is for lines that multiply, in any figure. Each start of a [factorer] draws a product that suits some small
// values with few primes between them. A move then multiplies or divides one cell by a prime, to mend a line's exponent
// or a repeat. So it cannot cross a pool in which few values are a prime apart.
package anneal

import (
	"context"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// A finder looks for answers to one problem, which the engine supports and which has
// no refutation. Its methods return the cells of an answer, or nil if their budget
// of moves runs out or the context ends.
type finder struct {
	sys    *grid.System
	ctx    context.Context
	race   *engine.RaceState
	random *rand.Rand
	// hasChosen means that an earlier attempt took its values from an exact search.
	hasChosen bool
	// credit is what mending may still spend. An attempt is never cut short, so it can be negative.
	credit int64
	// pinned marks the rows, and then the columns, that mending fills along with the diagonals.
	pinned []bool
}

// newFinder returns a finder whose every choice comes from the race's random numbers.
func newFinder(ctx context.Context, sys *grid.System, race *engine.RaceState) *finder {
	return &finder{sys: sys, ctx: ctx, race: race, random: race.Random, pinned: make([]bool, 2*sys.Order)}
}
