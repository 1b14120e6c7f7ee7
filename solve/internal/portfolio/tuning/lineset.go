package tuning

// The numbers of the lineset engine.
const (
	// LinesetBatchRows row partitions are matched at a time: enough to give the kernel long runs, and few enough
	// for their grids to stay in the L1 cache.
	LinesetBatchRows = 128
	// The cost of a count is estimated from LinesetSampledUnits. More would be more precise, but delay every count with givens.
	LinesetSampledUnits = 20
	// No more than one unit in LinesetMinStride is sampled, so that the estimate is a small part of a short count.
	LinesetMinStride = 30
	// Sampling takes about LinesetStartSeconds.
	LinesetStartSeconds = 0.015
	// The cost model, fitted to counts with up to 7 givens: a cross, and then a grid of a semi-magic count, of
	// a magic one, and of one whose diagonals must be tried against the givens.
	LinesetCrossSeconds     = 3e-5
	LinesetSemiGridSeconds  = 6e-9
	LinesetGridSeconds      = 9e-9
	LinesetExactGridSeconds = 9e-8
	// No count takes over LinesetMostSeconds, so whoever can wait that long is spared the estimate.
	LinesetMostSeconds = 60
	// A unit of a job takes about LinesetUnitSeconds. That sets only the cost that the job's plan states.
	LinesetUnitSeconds = 0.01
)
