package tuning

// MeasuredCellSeconds is what a table by a property costs for each cell of each square, to list the square and
// measure it. It only decides which tables are refused. The Franklin and the most-perfect squares of order 8 took
// this long. Where givens keep one square from standing for its class, as at order 5, it is about three times as much.
const MeasuredCellSeconds = 2e-8
