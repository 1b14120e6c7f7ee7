package tuning

// The montecarlo engine. Every choice of these numbers gives an unbiased estimate.
const (
	// A run has MonteCarloPopulationPerOrder partial squares for each row. More make a run slower, but its
	// estimate more nearly normal, which the confidence interval relies on.
	MonteCarloPopulationPerOrder = 400
	// The choices for a column's last rows are counted exactly, in two halves. Each half gains a row if it would then have
	// at most MonteCarloSumsPerOrder sums for each row of the square. More would lower the variance, and slow each column.
	MonteCarloSumsPerOrder = 6
	// The main diagonal is sampled MonteCarloDiagonalDraws times, and once more for every MonteCarloRowsPerDraw rows. The other
	// diagonal gets MonteCarloOtherDiagonalFactor times as many, since each draw there has fewer neighbours to test.
	// More draws lower the variance, and slow each run.
	MonteCarloDiagonalDraws       = 4
	MonteCarloRowsPerDraw         = 2
	MonteCarloOtherDiagonalFactor = 2
)
