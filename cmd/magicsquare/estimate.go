package main

import (
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve"
)

var estimateCommand = command{
	name:      "estimate",
	arguments: "N",
	summary:   "Estimate a count that is too large to make",
	examples:  []string{"magicsquare estimate 7", "magicsquare estimate 8 --kind ultra", "magicsquare estimate 12 --kind semi --precision 0.001 --timeout 1m"},
	define:    defineEstimate,
}

func defineEstimate(flags *pflag.FlagSet, env *environment) action {
	var (
		asked     problemFlags
		precision = request.UsualPrecision
	)
	defineKindFlag(flags, &asked.typed.Rules)
	offerKinds(flags, estimableKinds())
	shareFlag(flags, &precision, "precision", "keep both ends of the 95% interval within a factor of 1+`P` (default: 0.05)", solve.MinPrecision, solve.MaxPrecision)
	seed := defineSeedFlag(flags, "sample by the seed `S` (default: 1)")
	engines := defineEngineFlags(flags, solve.Estimating)
	asJSON := flags.Bool("json", false, "report as one line of JSON")
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		if err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			interval, err := solve.Estimate(ctx, problem, precision, append(engines.options(), solve.WithSeed(uint64(*seed)),
				solve.WithProgress(func(p solve.Progress) { bar.Set("sampling", int64(p.Done), int64(p.Total)) }))...)
			if bar.Close(); err != nil {
				return err
			}
			return writeResult(out, present.Estimate{Problem: problem, Interval: interval, Precision: precision}, *asJSON)
		})
	}
}

// estimableKinds are those whose rules are all sums.
func estimableKinds() (names []string) {
	for _, e := range kinds.Table {
		if e.Set.Rules().Squared == 0 {
			names = append(names, e.Name)
		}
	}
	return names
}
