package main

import (
	"context"
	"io"
	"math"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

var listCommand = command{
	name:      "list",
	arguments: "N",
	summary:   "Print the squares of order N, sorted up to order 4",
	examples:  []string{"magicsquare list 4 --up-to-symmetry -o 880.txt", "magicsquare list 5 --limit 3 --format grid"},
	define:    defineList,
}

func defineList(flags *pflag.FlagSet, env *environment) action {
	engine := defineEngineFlags(flags)
	upToSymmetry := flags.Bool("up-to-symmetry", false, "keep one of each 8 rotations and reflections")
	limit := int64(math.MaxInt64)
	numberFlag(flags, &limit, "limit", "stop after `K` squares", 1, math.MaxInt64)
	format := defineFormatFlag(flags, magicsquare.Flat)
	return func(ctx context.Context, args []string) error {
		order, err := parseOrder(args)
		if err != nil {
			return err
		}
		problem := magicsquare.Problem{Order: order}
		return env.output(ctx, func(out io.Writer) error {
			// On a terminal, the squares themselves show the progress.
			bar := env.progressBar(!env.toTerminal())
			defer bar.Close()
			options := engine.options()
			if *upToSymmetry {
				options = append(options, solve.UpToSymmetry())
			}
			progress := func(int64) {}
			if flags.Changed("limit") {
				progress = func(written int64) { bar.Set("listing", written, limit) }
			} else {
				options = append(options, reportTo(bar))
			}
			return stream(magicsquare.NewWriter(out, *format), solve.All(ctx, problem, options...), limit, progress)
		})
	}
}
