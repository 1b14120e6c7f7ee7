package main

import (
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve"
)

var estimateCommand = command{
	name:      "estimate",
	arguments: "N",
	summary:   "Estimate a count that is too large to make",
	examples:  []string{"magicsquare estimate 7", "magicsquare estimate 8 --kind ultra", "magicsquare estimate 12 --kind semi --precision 0.001 --timeout 1m"},
	everyday:  []string{"kind", "precision", "timeout", "json"},
	define:    defineEstimate,
}

func defineEstimate(flags *pflag.FlagSet, env *environment) action {
	var (
		asked problemFlags
		t     task.Estimate
	)
	defineKindFlag(flags, &asked.typed.Rules)
	offerKinds(flags, estimableKinds())
	shareFlag(flags, &t.Precision, "precision", "narrow the 95% interval to a factor of 1+`P` (default: 0.05; at least 0.0001)", solve.MinPrecision, solve.MaxPrecision)
	seed := defineSeedFlag(flags, "the `SEED` for the random samples (default: 1)")
	defineEngineFlags(flags, &t.Runner, solve.Estimating)
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		if err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			t.Problem, t.Seed, t.Progress = problem, *seed, onBarAs(bar, "sampling")
			estimate, err := t.Run(ctx)
			if bar.Close(); err != nil {
				return err
			}
			return writeResult(out, estimate, *asJSON)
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
