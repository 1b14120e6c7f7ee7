package tuning

// MeasuredCellSeconds is what a table by a property costs for each cell of each square, to list the square and
// measure it. It only decides which tables are refused. It was timed on the 2,202,441,792 squares of order 5.
const MeasuredCellSeconds = 1e-8
