// Package present puts results into words, JSON and pictures, for any front end.
// It is handed all that it shows, and calls no solver.
package present
