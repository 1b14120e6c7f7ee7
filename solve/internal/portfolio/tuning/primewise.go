package tuning

// How search finds a square of products, a prime at a time.
const (
	// With more than PrimewiseMaxCells, one prime alone has more patterns than could be walked.
	PrimewiseMaxCells = 64
	// PrimewiseStepsPerTry steps are allowed for each try of a round. That is about as much time as the other strategies
	// get together. More would prove "none" sooner, and delay the squares that they find.
	PrimewiseStepsPerTry = 8
	// Its first square is always the same one. It is held back until the other strategies have spent PrimewiseWait, or
	// PrimewiseSeededWait if a random square is wanted. A longer wait gives more variety, and a later answer.
	PrimewiseWait       = ShortWait / 8
	PrimewiseSeededWait = SeededWait
)
