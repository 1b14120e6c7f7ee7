package tuning

// The transform engine. Its costs are fitted to BenchmarkBatch, in its package.
const (
	// A batch of terms costs TransformBatchSeconds, and more for each point of its transform and for each product that weighs a row.
	TransformBatchSeconds = 6e-6
	TransformPointSeconds = 14e-9
	TransformPairSeconds  = 1.5e-9
	// TransformListedPairSeconds is what it costs to list one of those products, before the first batch.
	TransformListedPairSeconds = 85e-9
	// A bordered square has one more polynomial, so its points cost TransformRingPointSeconds. Counting its inner rings costs
	// as much as TransformRingStartBatches.
	TransformRingPointSeconds = 27e-9
	TransformRingStartBatches = 3
	// A prime that costs under TransformCheapPrime is not worth an estimate, which may take as long.
	TransformCheapPrime = 30
	// An estimate is given up after TransformEstimateShare of what it would save, or after TransformLongestEstimate.
	// More would save a prime where squares are rarer, but nothing is reported meanwhile.
	TransformEstimateShare   = 0.05
	TransformLongestEstimate = 20
	// A count reports its progress after units of TransformCountUnitSeconds. Shorter ones would cost more to hand out.
	TransformCountUnitSeconds = 0.02
	// A short job has TransformJobFewUnits, so that it can be shared out. A longer one has units of
	// TransformJobUnitSeconds, so that little is lost when a worker stops.
	TransformJobFewUnits    = 200
	TransformJobUnitSeconds = 10
	// Units grow longer to keep their list to TransformManyUnits.
	TransformManyUnits = 50_000
)
