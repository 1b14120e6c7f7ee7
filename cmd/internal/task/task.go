// Package task does what a user asks for, in the same way for every front end. A task takes typed fields, and
// what package request has parsed. It calls the library, and returns a typed result that package present can show.
package task

import (
	"github.com/magicsquare/magicsquare/solve"
)

// A Runner says how the library is to work on a task. Its zero value takes any engine and every core.
type Runner struct {
	Engine  solve.Engine
	Threads int
	// Consecutive takes only the squares whose values are neighbours among the problem's.
	Consecutive bool
	// Progress, unless nil, is told as parts of the work are done.
	Progress func(solve.Progress)
}

func (r Runner) options() []solve.Option {
	options := []solve.Option{solve.WithEngine(r.Engine), solve.WithThreads(r.Threads), solve.WithProgress(r.Progress)}
	return withOptionIf(r.Consecutive, solve.Consecutive(), options)
}

func withOptionIf(isWanted bool, option solve.Option, options []solve.Option) []solve.Option {
	if isWanted {
		return append(options, option)
	}
	return options
}
