package tuning

// The numbers of the search engine. Most of them can change which solution comes first, and so what a seed gives.

// Planning the order of the free cells. Effort is counted in coefficients copied.
const (
	// SearchFullEffort takes a tenth of a second or two. More may give a smaller tree, but delays every large search.
	SearchFullEffort = 20_000_000
	// The planner may spend one unit of effort for every SearchNodesPerEffort nodes of its best tree so far, so that
	// planning a small tree does not take longer than searching it.
	SearchNodesPerEffort = 12
	// SearchChanceInRange is the planner's figure for how often a forced cell comes out between the least value and
	// the greatest. The lower it is, the more the planner favours orders that force cells early.
	SearchChanceInRange = 0.65
	// For products, the planner supposes that a forced cell can come out at SearchOutcomesPerFactor levels for each
	// value. The true range of the logarithms would make a fit seem far too rare, since their sums cluster.
	SearchOutcomesPerFactor = 4
	// The planner goes through every symmetry at every step, to favour orders that break symmetry early. With more
	// than SearchMaxPlannedSymmetries that would take too long, and it makes one rough allowance for them all.
	SearchMaxPlannedSymmetries = 256
	// With up to SearchMaxCellsPlannedSingly open cells, the planner tries each cell as the next, and not only whole
	// sums. That can find a better order, but costs one elimination for each cell.
	SearchMaxCellsPlannedSingly = 50
	// A sorted plan is not optimised, so its tree is guessed to branch fully at one cell in SearchSortedCellsPerBranch.
	// A lower figure makes the tree seem larger, so that a listing is cut into more units.
	SearchSortedCellsPerBranch = 3
	// With SearchSlowlyPlannedCells or more, and no givens, planning is expected to use its full effort, and so to take
	// SearchPlanningSeconds.
	SearchSlowlyPlannedCells = 49
	SearchPlanningSeconds    = 0.2
	// With givens, it takes about SearchPlanningSecondsWithGivens if they leave SearchManyOpenCells, and otherwise no time.
	SearchPlanningSecondsWithGivens = 0.05
	SearchManyOpenCells             = 30
)

// Holding the levels that are left.
const (
	// Up to SearchMaxStoredLevels are held in a list, which gives tighter bounds but takes 8 MB at that length.
	SearchMaxStoredLevels = 1 << 20
	// Bit sets are used if they would have at least SearchMinLevelsPerWord levels in a word, on average.
	// With fewer, scanning the empty words costs more than going through a list.
	SearchMinLevelsPerWord = 2
	// A walker checks for cancellation every SearchPollTries tries, and a batch search every SearchPollBatches
	// batches. Checking more often stops them sooner, but slows the inner loop.
	SearchPollTries   = 1 << 13
	SearchPollBatches = 1024
)

// Searching the last steps in batches.
const (
	// SearchBatchSize nodes go through a step together. More would spread the cost of a call further, but take more of the cache.
	SearchBatchSize = 128
	// A tree of SearchMinBatchedNodes repays the making of the tables, and one of SearchMinForwardCheckedNodes
	// repays the eliminations that find forward checks.
	SearchMinBatchedNodes        = 10_000
	SearchMinForwardCheckedNodes = 200_000
	// Every filter costs time at every node, and past SearchMaxFilters one more seldom rules out anything.
	SearchMaxFilters = 5
	// A batch search makes about SearchBatchSpeedup tries in the time that a walker makes one, and is charged so in a race.
	SearchBatchSpeedup = 4
	// When looking for one solution, the walker keeps the depths that each have up to SearchWalkedShare of the nodes.
	// It is slower than a batch search, but prunes by more bounds.
	SearchWalkedShare = 1.0 / 50
	// A relaxed search is asked for its verdict after SearchRelaxedRun tries, or once that many levels of prefixes
	// wait for it. Longer runs keep its batches full, but leave more to be walked again when one may hold a solution.
	SearchRelaxedRun = 1 << 13
)

// Estimating the size of a tree.
const (
	// An estimate follows SearchSampledNodes at each depth, and tries up to SearchSampledLevels under each.
	// More of either is more precise, but slower.
	SearchSampledNodes  = 200
	SearchSampledLevels = 100
	// A try costs a walker SearchTryNanoseconds, and SearchCellNanoseconds more for each cell that it fills.
	// Higher figures favour other engines, and give a job smaller units.
	SearchTryNanoseconds  = 30
	SearchCellNanoseconds = 15
	// SearchBatchTryNanoseconds and SearchBatchCellNanoseconds are the same for a batch search.
	SearchBatchTryNanoseconds  = 4
	SearchBatchCellNanoseconds = 3
	// Most tries are made in the last SearchCostlySteps, so only the cells that those fill set the cost of a try.
	SearchCostlySteps = 3
	// No race could afford SearchMaxEstimatedTries, so a finder's estimate stops there, to save time.
	SearchMaxEstimatedTries = 1e15
)

// Counting and listing. More units share the work among threads more evenly, but each takes memory and time to set up.
const (
	// A tree is cut into units of about SearchNodesPerUnit, but no further once it has SearchEnoughUnits.
	SearchNodesPerUnit = 300_000
	SearchEnoughUnits  = 2_000
	// A count is cut further if a unit would have over SearchLongUnitNodes, which take a second or two, since no time left
	// can be shown until one is done. It never gets SearchTooManyUnits, which bounds the memory for their list.
	SearchLongUnitNodes = 1e8
	SearchTooManyUnits  = 200_000
	// Prefixes take up to one in SearchPrefixStepsDivisor of the steps. The rest are left to the faster batch search.
	SearchPrefixStepsDivisor = 2
	// A tree whose upper bound is below SearchWorthSampling is nearly always walked in seconds, as the bound ignores
	// the constraints. It is cut by the planner's guess, which saves sampling it.
	SearchWorthSampling = 1e11
	// A count that confirms another uses no symmetry if it has up to SearchMaxTriesToDropSymmetry with it.
	// That checks the symmetries too, but multiplies the work by their number.
	SearchMaxTriesToDropSymmetry = 1e6
	// In a tree of over SearchVastTries, the infeasible parts could hold back a listing's first solution for long.
	// It then begins at a known solution, and gives up its threads to do so.
	SearchVastTries = 1e8
	// With up to SearchFewCells the infeasible parts are soon passed, so the limit is SearchVastTriesOfFewCells.
	SearchFewCells            = 25
	SearchVastTriesOfFewCells = 1e11
	// A sorted listing makes a fresh plan for each node that has SearchLookaheadSteps to go, if there are at least
	// SearchLookaheadValues. With fewer of either, a plan costs more than the walk that it saves.
	SearchLookaheadSteps  = 4
	SearchLookaheadValues = 40
	// Above those nodes, it spends up to SearchFailFirstTries on proving a node infeasible. They are wasted if it is not.
	SearchFailFirstTries = 1 << 11
	// If the total is known, a planned search comes first. Its SearchLookaheadTries take about as long.
	SearchLookaheadTries = 1 << 16
)

// Dividing a count into the units of a job, or a formula into cubes. A stored job names its units, so these affect only new ones.
const (
	// A short job has SearchJobFewUnits, so that it can be shared out. A longer one has units of SearchJobUsualSeconds,
	// so that little is lost when a worker stops.
	SearchJobFewUnits     = 200
	SearchJobUsualSeconds = 10
	// Units grow longer, up to SearchJobMostSeconds, to keep the plan's file to SearchJobManyUnits.
	SearchJobManyUnits   = 50_000
	SearchJobMostSeconds = 300
	// A unit of under SearchJobLeastSeconds is not worth recording.
	SearchJobLeastSeconds = 1e-5
	// A part is cut into up to SearchJobMaxCut at once. If those still seem too large, each is sampled with
	// SearchJobSampledNodes. A smaller cut or a larger sample gives more even units, but takes longer to plan.
	SearchJobMaxCut       = 16
	SearchJobSampledNodes = 32
	// SearchCubeMaxCut and SearchCubeSampledNodes are the same for cubes, where every part is sampled.
	SearchCubeMaxCut       = 100
	SearchCubeSampledNodes = 24
	// That sample goes down SearchCubeSampledSteps. Further down a vast tree, too few nodes survive to tell parts apart.
	SearchCubeSampledSteps = 10
	// A part is cut again if it is due SearchCubeMinQuota cubes or more, which is to say that its share rounds to two.
	// A lower figure gives more cubes than were asked for, and a higher one gives less even cubes.
	SearchCubeMinQuota = 1.5
)

// Finding one solution.
const (
	// A restart makes SearchRestartTries. Fewer leave an infeasible subtree sooner, but may never reach a leaf.
	SearchRestartTries = 1 << 12
	// A walk from the extreme values in first takes up to SearchMaxCentralSteps from the middle. Each step begins up to
	// SearchMaxJitter levels from where it aims. More of either vary the walks more, but leave worse levels for the end.
	// They were measured on stars of 100 to 200 points.
	SearchMaxCentralSteps = 16
	SearchMaxJitter       = 24
	// The long walk may plan with SearchEffortPerTry for each try of its budget, which keeps planning in proportion to walking.
	SearchEffortPerTry = 8
	// It plans again once it can afford SearchReplanFactor times the effort. Sooner, it would mostly get the same plan.
	SearchReplanFactor = 4
	// The whole tree is not planned until a turn has SearchTriesToPlan, so that an easy model never pays for that.
	SearchTriesToPlan = 1 << 19
	// With fewer than SearchQuicklyPlannedCells, planning is cheaper, and SearchTriesToPlanFewCells are enough.
	SearchQuicklyPlannedCells = 36
	SearchTriesToPlanFewCells = 1 << 16
	// The whole tree is planned with SearchLowEffort, SearchMediumEffort and then full effort. Each is a chance of a
	// smaller tree, and the first two add little to the cost of the third.
	SearchLowEffort    = SearchFullEffort / 200
	SearchMediumEffort = SearchFullEffort / 20
	// If a plan needs over SearchHopelessTries, a better one is unlikely to be affordable, and none is looked for.
	SearchHopelessTries = 1e11
	// Making a puzzle takes many proofs that a solution is the only one, so each is planned with just SearchProofEffort.
	SearchProofEffort = SearchFullEffort / 100
)
