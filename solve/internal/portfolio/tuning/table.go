package tuning

// MeasuredCellSeconds is what a table by a property costs for each cell of each square, to list the square and
// measure it. It only decides which tables are refused. The Franklin and the most-perfect squares of order 8 took
// this long. Where givens keep one square from standing for its class, as at order 5, it is about three times as much.
const MeasuredCellSeconds = 2e-8

// Consecutive values, whose windows are each a problem of their own.
const (
	// WindowStartSeconds is what it costs to state a window and start an engine on it, as measured at order 3. It is most
	// of the cost of a table there, and only decides which tables are refused.
	WindowStartSeconds = 2e-4
	// WindowTriesPerCell is about what it costs to state a window and look for a refutation. It only moves the progress bar.
	WindowTriesPerCell = 32
	// WindowsPerBatch are refuted at a time, and one such batch is the sample for the cost of them all. More would
	// give a better estimate, and delay the first report.
	WindowsPerBatch = 64
)
