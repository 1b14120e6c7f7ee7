// Package magicsquare holds the values that the rest of the module shares: a
// [Square], the [Problem] that says which squares are wanted, and the checks
// that decide whether a square is one of them.
//
// Package solve counts and lists squares, package construct builds them
// directly, and package encode states a problem for a SAT solver.
//
// Rows and columns count from 0 in Go, and from 1 in every message.
package magicsquare
