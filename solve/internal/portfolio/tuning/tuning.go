// Package tuning is the table of tuned numbers. None of them can change a count. Each says what it trades off.
//
// Budgets are in tries, of which a core makes about [engine.TriesPerSecond] in a second.
package tuning

import (
	"time"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Choosing an engine. "go run ./testdata/peers auto" measures these choices.
const (
	// Moment is too short to be worth a better estimate, or another engine.
	Moment engine.Seconds = 0.02
	// Up to MaxSmallOrder every engine is quick, so sat can afford to check a refutation or a count.
	MaxSmallOrder = 4
	// With up to LinesetMaxGivens no engine comes near lineset, and even estimating another would add a tenth to its time.
	LinesetMaxGivens = 1
	// With more than LiftMaxFreeCells, the first few digits alone have more patterns than anyone could walk.
	LiftMaxFreeCells = 30
	// Below LiftMinOrder, with evenly spaced values and no givens, search is done in about the time that it takes to compare the two.
	LiftMinOrder = 6
	// In a figure with SearchSlowlyPlannedFigureCells open, search takes longer to plan than lift or partition may take to count.
	SearchSlowlyPlannedFigureCells = 20
	// A figure may have vast orbits, and tracing them for lift's estimate takes LiftSecondsPerTracedPattern of its first digit.
	LiftSecondsPerTracedPattern = 2e-6
	// In a tree that costs more than LiftLongestListing, the parts with no solution may hold back the first one for long.
	LiftLongestListing engine.Seconds = 3600
	// Above SearchMaxListedOrder, reordering a constructed square lists far faster than a search, and never runs out.
	SearchMaxListedOrder = 16
)

// Telling how long a count or a listing will take.
const (
	// Work that is over within ForecastDelay is spared an estimate. It is half of the time after which a progress bar appears.
	ForecastDelay = 500 * time.Millisecond
	// Once PartsThatTellThePace are done, their pace says more than an estimate would.
	PartsThatTellThePace = 8
)

// The rounds of a race.
const (
	// FirstRound is about a millisecond, so that an easy problem is solved before a slow strategy has spent much.
	FirstRound = 1 << 14
	// LastRound stops the doubling, long before a budget could overflow.
	LastRound = 1 << 40
	// ShortWait is about a second, which a user will spend for a better answer.
	ShortWait = engine.TriesPerSecond
	// A race is late after LateWait, when the easy problems are done, or with a seed after SeededWait: see [IsLate].
	LateWait   = ShortWait / 64
	SeededWait = 8 * ShortWait
	// Patience is a few minutes, after which a user would rather be told that there may be no square.
	Patience = 1 << 32
)

// IsLate reports whether a race has gone on long enough for methods that are slow to start, or that suit few problems. They
// change which square is found, so a race with a seed waits far longer: its square should be the same in every release.
func IsLate(race *engine.RaceState) bool {
	if race.Seeded {
		return race.Spent >= SeededWait
	}
	return race.Spent >= LateWait
}

// Who takes part in a race, and with how much.
const (
	// Below AnnealMinOrder a search alone is always quick.
	AnnealMinOrder = 6
	// Where a search is possible, mending gets one part in MendingDivisor, since few open cells are mended soon or never.
	MendingDivisor = 16
	// With fewer than CrowdedLines' worth of open cells, searching beats cooling, which then gets one part in CoolingDivisor.
	CrowdedLines   = 5
	CoolingDivisor = 8
	// A search may spend SearchFinishRounds at once to go through its whole tree. More would prove "none" sooner, but
	// hold up a strategy that is about to find a square.
	SearchFinishRounds = 32
	// LiftFinishRounds is the same for lift, whose estimates are closer. It gets LiftProofRounds, up to
	// LiftLongestProof, to show that a square is the only one.
	LiftFinishRounds = 64
	LiftProofRounds  = 256
	LiftLongestProof = 3 * engine.TriesPerSecond
	// lift joins when one round would pay a LiftStartDivisor-th of its start. The earlier rounds of all the others have then cost as much.
	LiftStartDivisor = 4
	// A figure that is still unsolved by then is like a cube of order 4, where lift is the best hope and a search overruns
	// its budgets. So lift gets LiftFigureShare rounds' worth in each.
	LiftFigureShare = 24
	// linewise joins in LinewiseFirstRound, since planning its lines takes some milliseconds.
	LinewiseFirstRound = 8 * FirstRound
	// It stays out if it expects to need more than LinewiseHopeless, which is about half an hour.
	LinewiseHopeless = 2.5e10
	// Once it expects a square within LinewiseNearRounds, it is the best hope, and gets LinewiseNearShare rounds' worth in each.
	LinewiseNearRounds = 256
	LinewiseNearShare  = 12
	// LinewiseLongestProof keeps that share from making the look for a second square long.
	LinewiseLongestProof = ShortWait / 2
	// A search for rare squares is given up if its whole tree would take HopelessTree, which is a day. That is estimated
	// once the race has spent HopeWait, so that an easy problem does not pay for it.
	HopelessTree engine.Seconds = 24 * 60 * 60
	HopeWait                    = ShortWait / 16
	// Up to MaxRandomStrictOrder, a search may find a random square of a kind whose constructed square cannot be reordered.
	MaxRandomStrictOrder = 9
	// Up to MaxRandomCubeCells, an engine finds a random cube that uses all its values. None has found one of order 5.
	MaxRandomCubeCells = 64
	// Up to RaceMaxCountedOrder, a count may be a far quicker proof of "none" than a finder's.
	RaceMaxCountedOrder = 5
	// A count is first estimated in RaceFirstCountedRound, since the estimate is not free. It is made when
	// it costs no more than RaceCountRounds, which is about what the race has spent by then.
	RaceFirstCountedRound = ShortWait / 16
	RaceCountRounds       = 4
	// The races of single totals get RaceTotalsRounds after each round, which is about what all the strategies get together.
	RaceTotalsRounds = 4
	// gophersat cannot count its work, so each of its proofs is charged one part in SATProofDivisor of its budget.
	// That bounds the attempts at a puzzle.
	SATProofDivisor = 8
)
