package tuning

// Making puzzles.
const (
	// PuzzleProofBudget is for proving that a puzzle still has one solution without some clue. More would leave fewer
	// clues in a hard puzzle, but each proof that fails spends it all.
	PuzzleProofBudget = 1 << 19
	// Work that is not counted in tries is charged a flat price, so that it too brings PuzzleBudget nearer. That is
	// PuzzleProofOverhead for setting up a search, and PuzzleEliminationCost for a proof by solving the equations.
	PuzzleProofOverhead   = 1 << 10
	PuzzleEliminationCost = PuzzleProofBudget / 8
	// The search for one more puzzle ends after PuzzleMaxAttempts, or after spending PuzzleBudget. More would find
	// rarer puzzles, and take longer to report that there are no more.
	PuzzleMaxAttempts = 1000
	PuzzleBudget      = 1 << 26
	// A medium puzzle that comes out easy is rejected, until PuzzleStrictAttempts have failed. More would let fewer
	// easy ones through, but waste more attempts on a problem that has no others.
	PuzzleStrictAttempts = 12
	// Once PuzzleMaxRepeats random squares have all been used before, the unused squares are listed. Listing
	// costs more than a draw, but draws are uneven and can miss the last few squares for long.
	PuzzleMaxRepeats = 12
	// The listing stops at PuzzleSpareSolutions more than the puzzles that are wanted. That leaves one for each attempt
	// that may fail, and more would only cost time and memory.
	PuzzleSpareSolutions = PuzzleMaxAttempts
	// Of a range of sums, PuzzleMaxFailedSums in a row may give no new puzzle. More would find rarer sums, and take longer to give up.
	PuzzleMaxFailedSums = 1000
	// A puzzle of any values takes them from within about PuzzleMaxSpread of their mean. A wider range gives more varied
	// numbers, and is slower to search.
	PuzzleMaxSpread = 100_000
)

// Finding the givens that conflict.
const (
	// ConflictBudget is for the whole explanation, and ConflictTrialBudget for each subset of the givens. More would
	// name fewer givens and prove more conflicts minimal, but delays an answer that is already known to be "none".
	ConflictBudget      = 1 << 27
	ConflictTrialBudget = 1 << 23
	// Each subset is also charged ConflictTriesPerCell for setting it up, so that a large square tries fewer of them.
	ConflictTriesPerCell = 10
)
