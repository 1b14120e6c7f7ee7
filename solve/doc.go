// Package solve counts and lists magic squares, and has a SAT solver confirm
// them.
//
// Three engines do the work, and each result names the one that made it. The
// defining one, [SAT], hands the formula of package encode to gophersat again
// and again, with a clause that blocks each square found, until no square is
// left. [Lineset] and [Search] are faster, and are tested to agree with it.
//
// Every function may be called from many goroutines at once, returns soon after
// its context ends, and gives the same result on any number of threads.
package solve
