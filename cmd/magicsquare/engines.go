package main

import (
	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

const engineUsage = "the `ENGINE`"

// defineEngineFlags takes any engine's name, so that the library can say why one is not usable.
func defineEngineFlags(flags *pflag.FlagSet, runner *task.Runner, work solve.Task) {
	runner.Engine = solve.Auto
	choiceFlag(flags, &runner.Engine, "engine", "", solve.Engines(solve.Counting, solve.Listing, solve.Finding, solve.Estimating)...)
	offerChoices(flags.Lookup("engine"), engineUsage, string(solve.Auto), asStrings(solve.Engines(work)))
	defineThreadsFlag(flags, &runner.Threads)
}
