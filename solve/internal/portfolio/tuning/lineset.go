package tuning

// The numbers of the lineset engine.
const (
	// LinesetBatchRows row partitions are matched at a time: enough to give the kernel long runs, and few enough
	// for their grids to stay in the L1 cache.
	LinesetBatchRows = 128
	// A count takes about LinesetCountSeconds, with a few givens or none. A higher figure leaves more counts to search.
	LinesetCountSeconds = 0.2
	// A unit of a job takes about LinesetUnitSeconds. That sets only the cost that the job's plan states.
	LinesetUnitSeconds = 0.01
)
