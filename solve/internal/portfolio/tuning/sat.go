package tuning

// The sat engine.
const (
	// SATSecondsPerTry is about what gophersat takes for each value that a search would try. It decides which counts
	// are refused as too long: too high refuses some that would finish, and too low starts some that would not.
	SATSecondsPerTry = 100e-6
	// A count that costs more than SATLongCount is divided further, into up to SATMaxUnits. A unit should
	// take SATUnitSecondsPerVariable, or loading its solver would be much of its time.
	SATLongCount              = 10
	SATMaxUnits               = 1 << 20
	SATUnitSecondsPerVariable = 100e-6
	// Up to SATMaxPairwise literals, "at most one" is faster as binary clauses. Their number grows as the square of that.
	SATMaxPairwise = 32
)

// Writing a proof.
const (
	// Loading a fresh solver costs about as much as SATConflictsPerLoad. A cube is divided once it has cost as much
	// as a fresh solver for each value would. Dividing sooner loads more solvers, and later leaves one slowed by all that it has learnt.
	SATConflictsPerLoad = 50
	// That threshold doubles SATDoublingsPerDepth times with each division, since deeper cubes are far more in number.
	SATDoublingsPerDepth = 3
	// A proof whose cost cannot be estimated is given up at SATMaxProofBytes. More would finish more proofs, and fill more of the disk in vain.
	SATMaxProofBytes = 256 << 20
	// Up to SATQueuedClauses wait to be written, through a buffer of SATProofBufferBytes. Larger ones hold the solver up less, and take more memory.
	SATQueuedClauses    = 1 << 10
	SATProofBufferBytes = 64 << 10
)
