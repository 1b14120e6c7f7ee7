// Package portfolio says which engine runs, and with what budget. Every such rule is in
// this file, and every number that the rules go by is in package tuning.
//
// An engine that is asked for by name runs alone. It works just as it would otherwise, but no rule holds it back for the sake of another.
//
// # Counting and listing
//
// One engine does the work. A few rules name it outright, and otherwise it is the cheapest by the engines' own estimates.
// Those take time too, so the engines are asked in turn, beginning with the one that can answer soonest. The asking stops
// once one engine would finish before the next could answer.
//
// # Finding one square
//
// Nobody can tell beforehand which engine will find a square first, so they run a [Race]. Each engine has some strategies,
// which are ways to look for a square. The strategies take turns, in rounds whose budgets double. A budget counts tries and
// never seconds, so a seed gives the same square on every machine. A strategy that is slow to start sits out the first rounds,
// and one whose estimated cost is out of reach sits out all of them.
//
// Two more things may follow a round:
//
//   - For a small square, the squares are counted once that costs no more than the race has. A count can be the quickest
//     proof that there is none.
//   - Where the cells go in pairs, the values are uneven and the total is open, each possible sum or product gets a race of
//     its own. Most of those leave too few values with a partner.
//
// With a seed, the races of single totals wait for some ten seconds of work, as anneal's peeling and factoring do. So a seed
// keeps the square that the other strategies find in that time.
//
// Once a square is found, a second race looks for another, to tell whether the first is the only one.
package portfolio

import (
	"cmp"
	"math"
	"runtime"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/anneal"
	"github.com/magicsquare/magicsquare/solve/internal/engines/construction"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lift"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/engines/linewise"
	"github.com/magicsquare/magicsquare/solve/internal/engines/montecarlo"
	"github.com/magicsquare/magicsquare/solve/internal/engines/partition"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Counting, listing, splitting and estimating are each done by one engine.

// best chooses among the engines that can take a user's request.
func (r *Request) best(able engines) engine.Engine {
	if able.has(sat.Name) && r.staysWithSAT() {
		return able.named(sat.Name)
	}
	return r.fastest(able)
}

// fastest goes by the first rule that applies.
func (r *Request) fastest(able engines) engine.Engine {
	switch {
	case len(able) == 1:
		return able[0]
	case able.has(montecarlo.Name):
		return able.named(montecarlo.Name)
	case able.has(lineset.Name) && len(r.Givens) <= tuning.LinesetMaxGivens:
		return able.named(lineset.Name)
	case able.has(construction.Name) && r.isTooLargeToListBySearch():
		return able.named(construction.Name)
	default:
		// A constructed square's rearrangements are not all the squares, so they are never just a cheaper way to list.
		return r.cheapest(withSATAsLastResort(able.without(construction.Name)))
	}
}

// staysWithSAT reports whether the request is the project's defining job, which is to count or list the plain magic
// squares up to order 4, or is to confirm a count of like size. gophersat does those, though others are faster.
func (r *Request) staysWithSAT() bool {
	if !r.IsSmall() {
		return false
	}
	return r.Square != nil && r.Square.IsPlain() || r.Confirming && r.UsesAllValues()
}

// IsSettledFor reports whether a refutation spares an engine its work. On a small problem, sat does not take one on trust.
func (r *Request) IsSettledFor(e engine.Engine) bool {
	if r.Refutation == nil {
		return false
	}
	checksRefutations := e.Name() == sat.Name && r.IsSmall() && sat.Fits(r.Model)
	return !checksRefutations
}

// ThreadsOf returns how many threads an engine keeps busy. Only one gophersat solver can run at a time.
func (r *Request) ThreadsOf(e engine.Engine) int {
	if e.Name() == sat.Name {
		return 1
	}
	return min(r.Threads, runtime.GOMAXPROCS(0))
}

// mayConfirm reports whether an engine may be chosen to confirm a count. sat is the last resort, and is left to say for itself why it cannot begin.
func mayConfirm(e engine.Engine) bool { return e.Name() == sat.Name || canBegin(e) }

// mayProvePuzzles keeps sat to small orders, since its proofs cannot be given a budget.
func (r *Request) mayProvePuzzles(name engine.Name) bool { return name != sat.Name || r.IsSmall() }

// chargeForProof returns how much of its budget the proof of a puzzle has used. gophersat cannot count its work, so it is charged a fixed part.
func chargeForProof(name engine.Name, spent, budget uint64) uint64 {
	if name == sat.Name {
		return budget / tuning.SATProofDivisor
	}
	return spent
}

func (r *Request) isTooLargeToListBySearch() bool {
	if r.isTooOpenToSearch() {
		return true
	}
	// A pandiagonal square has too few rearrangements to list.
	hasManyRearrangements := len(r.Givens) == 0 && !r.isPandiagonal()
	return hasManyRearrangements && r.order() > tuning.SearchMaxListedOrder
}

func (r *Request) isPandiagonal() bool {
	return r.Square != nil && r.Square.Implied.Has(kinds.BrokenDiagonals)
}

func (r *Request) equationCount() (count int) {
	if r.Square != nil {
		return r.Square.GroupCount()
	}
	for range r.Sums {
		count++
	}
	return count
}

func (r *Request) isTooOpenToSearch() bool { return r.OpenCount() > model.MaxOpenCells }

// withSATAsLastResort leaves sat out, unless there is no other. It is the slowest on every problem that has been tried.
func withSATAsLastResort(able engines) engines {
	if others := able.without(sat.Name); len(others) > 0 {
		return others
	}
	return able
}

// isWorthConsidering reports whether an engine that can take a request should be thought of, if it was not asked for.
func (r *Request) isWorthConsidering(e engine.Engine) bool {
	switch e.Name() {
	case partition.Name:
		return r.Square == nil // at every order of square, another engine is faster
	case lift.Name:
		return r.Task == engine.Estimating || r.maySuitLift()
	default:
		return true
	}
}

// freeCells is about how many cells the equations leave to be chosen.
func (r *Request) freeCells() int { return r.OpenCount() - r.equationCount() }

func (r *Request) maySuitLift() bool {
	free := r.freeCells()
	if free > tuning.LiftMaxFreeCells {
		return false
	}
	if r.Square == nil && r.Query().Sorted {
		return false // lift would hold every answer before it gave one, and a triangle of 15 cells has a billion
	}
	if isIrregular := len(r.Givens) > 0 || r.Square == nil; isIrregular && r.Task != engine.Finding {
		return true // it can favour either lift or search, and only their estimates tell which
	}
	hasManyEquations := 2*free <= r.OpenCount()
	searchIsQuick := r.order() < tuning.LiftMinOrder && r.HasEveryLevel() && !r.Confirming
	return hasManyEquations && !searchIsQuick
}

// cheapest asks the engines for their costs, beginning with those that can answer soonest. If none can begin, it returns the last.
func (r *Request) cheapest(able engines) engine.Engine {
	able = slices.SortedStableFunc(slices.Values(able), func(a, b engine.Engine) int { return cmp.Compare(r.costToAsk(a), r.costToAsk(b)) })
	best, least := able[len(able)-1], engine.Seconds(math.Inf(1))
	for i, e := range able {
		isLast := i == len(able)-1
		if isLast && e == best {
			break // no other can begin
		}
		if least <= r.worthAskingAbove(e) {
			break
		}
		matters := engine.Range{Least: least, Most: least}
		if !isLast {
			matters.Least = min(least, tuning.Moment)
		}
		if cost := r.costOf(e, matters); cost < least {
			best, least = e, cost
		}
	}
	return best
}

// costToAsk is about how long an engine takes to estimate its own cost. The engines' own figures are fitted to squares.
func (r *Request) costToAsk(e engine.Engine) engine.Seconds {
	start := startCost(e)
	switch {
	case r.Square != nil:
	case e.Name() == search.Name && r.OpenCount() >= tuning.SearchSlowlyPlannedFigureCells:
		start = tuning.SearchPlanningSeconds
	case e.Name() == lift.Name && r.freeCells() <= tuning.LiftMaxSymmetricRank:
		start += engine.Seconds(math.Ldexp(tuning.LiftSecondsPerTracedPattern, r.freeCells()))
	}
	return start
}

// worthAskingAbove returns how much the cheapest engine so far must cost, for another to be asked for its own cost.
func (r *Request) worthAskingAbove(e engine.Engine) engine.Seconds {
	start := r.costToAsk(e)
	isSlowToPlan := e.Name() == search.Name && start >= tuning.SearchPlanningSeconds
	switch {
	case start == 0 && r.Square != nil:
		return 0
	case isSlowToPlan && r.Task == engine.Listing:
		// Few listings are read to their end, so a quick start matters more than the cost of the whole.
		return tuning.LiftLongestListing
	default:
		return tuning.Moment + start
	}
}

// costOf is infinite for an engine that should be chosen only if no other will do.
func (r *Request) costOf(e engine.Engine, matters engine.Range) engine.Seconds {
	never := engine.Seconds(math.Inf(1))
	longest := never
	if e.Name() == lift.Name && r.Task == engine.Listing {
		longest = tuning.LiftLongestListing
	}
	matters.Most = min(matters.Most, longest)
	cost, err := Cost(e, matters)
	if err != nil || cost > longest {
		return never
	}
	return cost
}

// Finding one square is a race: the strategies of all the finders take turns, in rounds that double.

// enters reports whether a strategy takes part in the race.
func (r *Race) enters(s entrant) bool {
	switch s.Name {
	case lift.BlindProbing:
		return r.runsAlone()
	case search.LongWalk, search.Restarts, search.WholeTree:
		return r.runsAlone() || !r.isTooOpenToSearch()
	case search.OutsideIn:
		// Smaller figures are found as soon with values taken at random.
		isLarge := r.freeCells() > tuning.LiftMaxFreeCells
		return r.Square == nil && isLarge && !r.Repeats && !r.isTooOpenToSearch()
	case anneal.Mending, anneal.Cooling:
		return r.runsAlone() || r.order() >= tuning.AnnealMinOrder
	case anneal.Focusing:
		// Of a pool, its answers are more random than those of a search.
		return r.runsAlone() || !r.IsSmall() || r.Seeded && !r.UsesAllValues()
	case anneal.Varying:
		return r.isTooOpenToSearch()
	case construction.Reordering:
		return !r.IsSmall()
	default:
		return true
	}
}

// waitOf is for a strategy that runs once. It returns what the others must have spent first.
//
// A square that is found is more random than a constructed one. So where a
// random one is wanted, and the others have a hope, they get a short while to find it.
func (r *Race) waitOf(s entrant) uint64 {
	othersHaveAHope := false
	switch s.Name {
	case construction.Turning:
		othersHaveAHope = r.order() <= tuning.MaxRandomStrictOrder
	case construction.Reordering:
		othersHaveAHope = r.order() < tuning.AnnealMinOrder || !r.isPandiagonal()
	}
	if r.Seeded && othersHaveAHope {
		return tuning.ShortWait
	}
	return 0
}

// sitsOut reports whether a strategy misses a round, because it would be slow to start or has no hope.
func (r *Race) sitsOut(s entrant, round uint64) bool {
	if r.runsAlone() {
		return false
	}
	switch s.Name {
	case lift.Walking:
		return secondsOf(round) < (tuning.Moment+startCost(s.finder))/tuning.LiftStartDivisor
	case anneal.Factoring:
		return r.Spent < tuning.FactoringWait || !tuning.IsLate(&r.RaceState)
	case linewise.Walking:
		// Having planned its lines in one race, it need not wait in the next.
		r.linewiseHasPlanned = r.linewiseHasPlanned || round >= tuning.LinewiseFirstRound
		return !r.linewiseHasPlanned || s.Expected() > tuning.LinewiseHopeless
	default:
		return false
	}
}

// budgetOf returns what a strategy may spend in a round. Whatever that is, the race counts the turn as one round.
func (r *Race) budgetOf(s entrant, round uint64) engine.Budget {
	budget, isProvingUnique := engine.Budget{Tries: round}, r.Known != nil
	switch s.Name {
	case anneal.Mending:
		if !r.isTooOpenToSearch() && !anneal.Peels(r.Square, &r.RaceState) {
			budget.Tries /= tuning.MendingDivisor
		}
	case anneal.Cooling:
		isCrowded := !r.isTooOpenToSearch() && r.OpenCount() < tuning.CrowdedLines*r.order()
		if isCrowded && !r.runsAlone() {
			budget.Tries /= tuning.CoolingDivisor
		}
	case anneal.Focusing:
		// Where the equations settle half of the cells, as in a star, every move puts more of them wrong than right.
		if isTight := 2*r.freeCells() <= r.OpenCount(); isTight && !r.isTooOpenToSearch() && !r.runsAlone() {
			budget.Tries /= tuning.CoolingDivisor
		}
	case search.WholeTree:
		budget.ToFinish = float64(min(tuning.SearchFinishRounds*round, r.MaxBudget))
	case lift.Walking:
		budget.ToFinish = float64(tuning.LiftFinishRounds * round)
		if isProvingUnique {
			budget.ToFinish = float64(min(tuning.LiftProofRounds*round, tuning.LiftLongestProof))
		} else if r.Square == nil && !r.runsAlone() {
			budget.Tries *= tuning.LiftFigureShare
		}
	case linewise.Walking:
		if s.Expected() <= tuning.LinewiseNearRounds*float64(round) {
			budget.Tries *= tuning.LinewiseNearShare
		}
		if isProvingUnique {
			budget.Tries = min(budget.Tries, tuning.LinewiseLongestProof)
		}
	}
	return budget
}

// hasNoMethod reports whether the race is hopeless, whatever its budget. Only a search takes sums of squares, and it just tests
// each line that it has filled. Such squares are far too rare to be met by chance, so it must be able to get through much of its tree.
func (r *Race) hasNoMethod() bool {
	if r.SumsOfSquares == nil || r.Repeats || r.Known != nil || r.runsAlone() {
		return false
	}
	counting := *r.Narrowed()
	counting.Task = engine.Counting
	cost, err := Cost(search.New(counting.Query()), engine.Range{Least: tuning.HopelessTree, Most: tuning.HopelessTree})
	return err == nil && cost > tuning.HopelessTree
}

// secondRaceBudget is for finding another square. It is a short wait, or twice that if the first square took as long.
func (r *Race) secondRaceBudget() uint64 {
	return min(max(r.Spent, tuning.ShortWait), 2*tuning.ShortWait)
}

// countAllowance returns how long a count may take after a round, as a proof that there is no square. It is 0 if none should be tried.
func (r *Race) countAllowance(round uint64) engine.Seconds {
	if r.Known != nil || r.runsAlone() {
		return 0
	}
	if r.order() > tuning.RaceMaxCountedOrder || round < tuning.RaceFirstCountedRound {
		return 0
	}
	return tuning.RaceCountRounds * secondsOf(round)
}

// totalsAllowance returns what may be spent after a round on races of one total each. It is 0 if none should be tried.
// They pay where the cells go in pairs and the values are uneven, since a total then leaves few values with a partner.
func (r *Race) totalsAllowance(round uint64) uint64 {
	if r.Known != nil || r.runsAlone() || !tuning.IsLate(&r.RaceState) {
		return 0
	}
	isNarrowedByTotal := r.Square != nil && r.Square.Implied&kinds.Pairs != 0 && !r.HasEveryLevel()
	if !isNarrowedByTotal || r.Totals[0].IsKnown || !system.CanStepThroughTotals(r.Model) {
		return 0
	}
	return tuning.RaceTotalsRounds * round
}
