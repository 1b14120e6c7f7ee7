package tuning

// Fitting a constructed square to some givens, by permuting its rows and columns.
const (
	// From FittingMinOrder, the kinds beyond magic are slow to search. Below it, a search finds more varied squares.
	FittingMinOrder = 7
	// Fitting is tried with up to FittingGivenLines' worth of givens. With more, a permutation seldom meets them all.
	FittingGivenLines = 1
	// It makes up to FittingMaxAttempts, and fewer if they would go through more than FittingMaxCells in all.
	// More would fit more problems, but hold up the search of those that it cannot fit.
	FittingMaxAttempts = 32
	FittingMaxCells    = 1 << 22
)
