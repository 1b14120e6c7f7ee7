package tuning

// Choosing the values of one attempt from a pool.
const (
	// Unevenly spaced values are chosen by an exact search if the quick way misses their total. That saves the attempt,
	// but always gives much the same values. So where a random square is wanted, it waits for AnnealRandomValuesWait if the
	// order is above AnnealMaxSubsetSumOrder or there are more than AnnealMaxSubsetSumValues.
	AnnealMaxSubsetSumOrder  = 20
	AnnealMaxSubsetSumValues = 2048
	AnnealRandomValuesWait   = ShortWait / 4
	// The range that the values come from is widened at random by up to AnnealWidthJitter lines' worth of values, and moved
	// by up to AnnealStartJitter. More makes the attempts differ more, but takes the values further from the givens.
	AnnealWidthJitter = 2
	AnnealStartJitter = 1
)

// Mending, which repairs the sums of a random square exactly.
const (
	// An attempt is given up after MendingDrawsPerLine failures to fill one pinned line, or after MendingTransfersPerLine
	// transfers for each line. More would save some attempts, and spend longer on those that cannot be saved.
	MendingDrawsPerLine     = 32
	MendingTransfersPerLine = 40
	// If a line cannot give its excess to the best partner, it tries MendingOtherLines at random. More would succeed
	// more often, but each costs a subset sum.
	MendingOtherLines = 8
	// Two lines that are stuck get one random swap for every MendingCellsPerSwap of their length. More swaps give a
	// fresher start, but move the sums further off.
	MendingCellsPerSwap = 2
	// A transfer chooses among up to MendingMaxSwaps. More can move a greater amount, and take longer to go through.
	MendingMaxSwaps = 512
	// Every subset of the MendingMaxExactSwaps smallest may be tried. Each two more hit the amount more often, and
	// double the work. A subset is a 32-bit mask, so this cannot pass 32.
	MendingMaxExactSwaps = 30
	// MendingStepsPerTry steps of a subset sum are charged as one try. More would give mending a greater share of a race.
	MendingStepsPerTry = 8
)

// Peeling, which mends the lines of values that are far apart. "solve N --values squares:1..100000" measures these.
const (
	// With a mean gap below PeelingMinGap, two lines have enough swaps between them. Below PeelingMinOrder, not even all the lines have.
	PeelingMinGap   = 32
	PeelingMinOrder = 8
	// PeelingDrawsPerLine takes the place of MendingDrawsPerLine, since a draw hits its sum about once in each mean gap.
	PeelingDrawsPerLine = 1 << 10
	// PeelingSumsPerTry subset sums are charged as one try. More would give peeling a greater share of a race.
	PeelingSumsPerTry = 64
)

// Cooling, which is simulated annealing.
const (
	// CoolingMovesPerTry makes a budget last about as long as it does in a search.
	CoolingMovesPerTry = 4
	// No run is made on a budget below CoolingMinBudgetFactor times n³. A shorter run would seldom succeed, and still cost its setting up.
	CoolingMinBudgetFactor = 1
	// Each stage has CoolingRate times the temperature of the last. A rate nearer 1 cools more gently, but takes more stages.
	CoolingRate = 0.7
	// A stage before the last makes one move for every CoolingStageDivisor tries of the budget, and at least
	// CoolingMovesPerCell for each open cell. Longer stages leave the last one a better start, but find no square themselves.
	CoolingStageDivisor = 64
	CoolingMovesPerCell = 16
	// At the final temperature, two values may be swapped if they are up to CoolingSwapDistance ranks apart. More allows
	// more moves, but a greater share of them is rejected.
	CoolingSwapDistance = 3
	// The final temperature rises by CoolingGapWeight with the mean gap between values, and is CoolingPandiagonalFactor
	// times as high with broken diagonals. Too hot leaves many lines wrong at once, and too cold freezes with a few wrong.
	CoolingGapWeight         = 7
	CoolingPandiagonalFactor = 1.5
	// Cancellation is tested once in CoolingMovesPerCheck. Testing more often would stop sooner, and slow the inner loop.
	CoolingMovesPerCheck = 1 << 16
)

// Focusing, which is for any figure but a square.
const (
	// An attempt's temperature is at least FocusLeastTemperature over the logarithm of the number of equations. It is up
	// to FocusTemperatureRange times that, times the mean gap between values. Too hot leaves many lines wrong at once,
	// and too cold freezes with a few wrong.
	FocusLeastTemperature = 1.1
	FocusTemperatureRange = 2.5
	// The first attempt is given up after FocusFirstPatience moves for each equation that bring no gain. Each later one
	// gets one part in FocusPatienceDivisor more, so that an easy figure tries many temperatures and a hard one gets time.
	FocusFirstPatience   = 200
	FocusPatienceDivisor = 8
)
