package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/solve"
)

var countCommand = command{
	name:      "count",
	arguments: "N",
	summary:   "Count the squares of order N",
	examples:  []string{"magicsquare count 4 --verify", "magicsquare count 3 --values 1..20 --sum 30 --json"},
	define:    defineCount,
}

func defineCount(flags *pflag.FlagSet, env *environment) action {
	stated := defineProblemFlags(flags)
	engine := defineEngineFlags(flags)
	verify := flags.Bool("verify", false, "have a second engine, often far slower, confirm it")
	stats := flags.Bool("stats", false, "show where the work went")
	force := flags.Bool("force", false, "start even a count that would take over a day")
	asJSON := flags.Bool("json", false, "report as one line of JSON")
	return func(ctx context.Context, args []string) error {
		problem, err := stated.one(args)
		if err != nil {
			return err
		}
		return env.output(ctx, func(out io.Writer) error {
			bar := env.progressBar(true)
			options := append(engine.options(), reportTo(bar))
			if *verify {
				options = append(options, solve.WithSecondEngine())
			}
			if *force {
				options = append(options, solve.Force())
			}
			tally, err := solve.Count(ctx, problem, options...)
			bar.Close()
			if is[*solve.OutOfReachError](err) && !*force {
				return fmt.Errorf("%w\n--force starts it all the same", err)
			}
			if err != nil {
				return err
			}
			return printCount(out, problem, tally, *asJSON, *stats)
		})
	}
}
