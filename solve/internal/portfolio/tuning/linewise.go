package tuning

// How linewise plans the order of its lines.
const (
	// A greedy order is planned first. A beam search of LinewiseBeamWidth plans it again if its tree has over
	// LinewiseWorthPlanning steps, and a solution would take fewer than LinewisePastPlanning. A wider beam finds smaller
	// trees, but takes time that a small tree cannot repay, and that cannot save a hopeless one.
	LinewiseBeamWidth     = 40
	LinewiseWorthPlanning = 1e6
	LinewisePastPlanning  = 1e14
	// The beam ranks a partial order by its nodes at the last line, plus one part in LinewiseWorkDivisor of its work so
	// far. The nodes predict the work that is still to come. A smaller divisor would favour a cheap start over a narrow tree.
	LinewiseWorkDivisor = 100
	// The cost model charges one step for every LinewiseSetsPerStep sets of values that a line could take, since most are
	// pruned early, and LinewiseStepsPerCell for each cell of a line that is begun. Their ratio weighs long lines against many nodes.
	LinewiseSetsPerStep  = 12
	LinewiseStepsPerCell = 2
	// Up to LinewiseMaxCountedCells in a line, the sets with its sum are counted. A longer line's sum is taken to be
	// normal, which is less exact but far quicker.
	LinewiseMaxCountedCells = 3
	// A line that no set suits is taken to have LinewiseFewestSets. That keeps the logarithm finite, and still favours putting it early.
	LinewiseFewestSets = 0.01
)

// How linewise searches.
const (
	// LinewiseStepsPerTry steps are charged as one try. More would give linewise a greater share of a race.
	LinewiseStepsPerTry = 4
	// The complete search runs for LinewiseStepsPerTurn at a time. More would overrun a small budget further, and be slower to cancel.
	LinewiseStepsPerTurn = 1 << 16
	// The sums that a line's later cells can make are tracked modulo 64, if they have up to LinewiseMaxTrackedSums.
	// That many leave out about a tenth of the residues, and more would prune too little to repay the work.
	LinewiseMaxTrackedSums = 150
	// A dive fixes lines until about LinewiseDiveSteps are left below them, and may then take LinewiseDiveLimit. Shorter
	// dives sample more of the tree, but spend more of their time on choosing where to start.
	LinewiseDiveSteps = 3e5
	LinewiseDiveLimit = 2 * LinewiseDiveSteps
	// Each line that a dive fixes is the best of LinewiseDiveDraws. More would give likelier starts, and fewer dives.
	LinewiseDiveDraws = 16
	// For every LinewiseSearchShare steps of the complete search, dives get LinewiseDiveShare. They get LinewiseFarDiveShare
	// if the whole tree would take over LinewiseFarBudgets. Dives find a solution sooner, but only the complete search can prove "none".
	LinewiseSearchShare  = 2
	LinewiseDiveShare    = 1
	LinewiseFarDiveShare = 8
	LinewiseFarBudgets   = 256
)
