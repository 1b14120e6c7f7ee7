package tuning

import (
	"time"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Completing a square that may have any values. Pools of values are tried in turn, from the smallest.
const (
	// PoolBudget is for the search of one pool. More would find smaller numbers, but wait longer on each pool that has no square.
	PoolBudget = ShortWait
	// PoolBudgetWithFallback takes its place where a random solution of the equations will do if every pool fails.
	PoolBudgetWithFallback = ShortWait / 16
	// A pool gets at least PoolTriesPerCell, since a large square needs some tries just to fill its cells.
	PoolTriesPerCell = 64
	// If a known value is PoolFarValue or more, the pools begin near the known values. A pool that began at 1 would give
	// plainer numbers, but is slower to search the longer it is.
	PoolFarValue = 1_000_000
	// From PowersMinOrder, a square of products is constructed from powers. Below it, a search soon finds smaller numbers.
	PowersMinOrder = 7
	// After each random solution that fails, the range of its coefficients grows by one part in LatticeGrowthDivisor.
	// Slower growth gives smaller numbers, and takes more draws.
	LatticeGrowthDivisor = 16
)

// The steps by which the values to try are widened. More steps give plainer numbers, but each costs a search.
var (
	// PoolMargins say how far a pool reaches beyond the known values, in multiples of their span plus the number of cells.
	PoolMargins = [...]int64{0, 1, 4}
	// A pool for products is the divisors of a number. That is multiplied by each of PoolFactors in turn, which are
	// made of small primes so as to add many divisors for their size.
	PoolFactors = [...]int64{1, 6, 6, 10, 14, 33, 130, 714, 437}
	// Where any fraction may fill a cell, the denominator that the givens need is multiplied by each of FractionFactors,
	// or for decimals by each of DecimalFactors, until a square has only positive values.
	FractionFactors = []int64{1, 2, 4, 12, 60, 720}
	DecimalFactors  = []int64{1, 10, 100, 1000}
)

// Finding the square with the least total.
const (
	// SmallestFirstBudget is for finding any one square. That only gives an upper bound to report, so it is worth little delay.
	SmallestFirstBudget = ShortWait / 16
	// SmallestFirstProductBudget takes its place for products, whose local search joins a race only after FactoringWait.
	SmallestFirstProductBudget = ShortWait
	// That search is left out for a list of over SmallestMaxWholeList values. With no total to narrow them, it overruns its budget.
	SmallestMaxWholeList = 1 << 14
	// SmallestBudget is for all the totals together. More would prove more, and take longer to give up.
	SmallestBudget = Patience / 4
	// Each total is charged SmallestOverhead besides its search, so that a long run of refuted totals also comes to an end.
	SmallestOverhead = 1 << 11
	// The lowest open total gets SmallestLowBudget at first, and SmallestLowGrowth times as much whenever that does not
	// decide it. A search cannot be resumed, so slower growth repeats more work. Faster growth keeps the upper end waiting.
	SmallestLowBudget = ShortWait / 4
	SmallestLowGrowth = 4
	// If there is no method for the problem as a whole, the proof stops at the first total that SmallestRareBudget does not
	// decide. More would prove a few more small problems, and delay the refusal of all the others.
	SmallestRareBudget = ShortWait / 4
	// The upper end may spend as much as the lower until that has spent SmallestEvenShare, and from then on one part in
	// SmallestHighDivisor. More finds good squares sooner, but is wasted once the best has been found.
	SmallestEvenShare   = 2 * ShortWait
	SmallestHighDivisor = 4
	// The first sweep for a better square gives each total SmallestProbeBudget. It visits every one of the lowest
	// SmallestProbeDensity totals, and about as many each time that the distance doubles. Later sweeps double both.
	SmallestProbeBudget  = FirstRound / 2
	SmallestProbeDensity = 1
	// A sweep goes no further than SmallestLookahead open totals. More might find a first square, but they must all be listed.
	SmallestLookahead = 1 << 14
	// With consecutive values, up to SmallestMaxWaiting totals are held while later windows may have lower ones. More takes more memory.
	SmallestMaxWaiting = 1 << 20
)

// Estimating a count.
const (
	// An exact count is better than an estimate, and is made instead if it costs no more than EstimateByCounting.
	EstimateByCounting engine.Seconds = 10
	// The number of runs that are needed is predicted from the spread so far, which may be wrong. So one batch brings
	// the runs to at most EstimateMaxGrowth times as many. More would risk needless runs, and fewer would need more batches.
	EstimateMaxGrowth = 8
	// A batch aims for EstimateOvershoot times the predicted number. The extra runs usually spare another test of the
	// interval, and each such test favours samples whose spread happens to be low.
	EstimateOvershoot = 1.06
)

// Jobs.
const (
	// A worker flushes its records to the disk every JobSyncInterval. A longer one waits less for the disk, but loses
	// more to a power cut. A killed process loses no record.
	JobSyncInterval = 5 * time.Second
	// In predicting the time that is left, the plan's estimate weighs as much as JobPriorUnits finished units. Units vary
	// widely, so less would make the prediction jump about. More would be slow to correct a bad estimate.
	JobPriorUnits = 20
)
