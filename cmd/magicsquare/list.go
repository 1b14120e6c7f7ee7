package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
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
	asked := defineProblemFlags(flags)
	engine := defineEngineFlags(flags, solve.Listing)
	upToSymmetry := flags.Bool("up-to-symmetry", false, "keep one of each 8 rotations and reflections")
	limit := int64(math.MaxInt64)
	numberFlag(flags, &limit, "limit", "stop after `K` squares", 1, math.MaxInt64)
	format := defineFormatFlags(flags, env, magicsquare.Flat)
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		if err = cmp.Or(err, checkMemory(problem.Order, listBytes)); err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			defer bar.Close()
			// The listing is as far on as the search is, or as near to its limit.
			const whole = 1 << 20
			options := append(engine.options(), solve.WithProgress(func(p solve.Progress) {
				bar.Raise("listing", int64(p.Done)*whole/int64(p.Total), whole)
			}))
			if *upToSymmetry {
				options = append(options, solve.UpToSymmetry())
			}
			listed := false
			err := format.print(out, problem.Order, func(w *present.SquareWriter) error {
				return stream(w, solve.All(ctx, problem, options...), picture.Diagram{Givens: problem.Givens, Notation: problem.Notation}, limit, func(written int64) {
					if listed = true; env.toTerminal() {
						bar.Close() // the squares themselves show the progress
					}
					bar.Raise("listing", int64(float64(written)/float64(limit)*whole), whole)
				})
			})
			if errors.Is(err, picture.ErrTooLarge) && listed {
				return fmt.Errorf("%w: draw fewer with --limit", err)
			}
			if bar.Close(); err == nil && !listed {
				warn(os.Stderr, errors.New(cmp.Or(solve.Refute(problem), "there are no such squares")))
			}
			return err
		})
	}
}
