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
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

const upToSymmetryUsage = "keep one square of each set of rotations and reflections"

var listCommand = command{
	name:      "list",
	arguments: "N",
	summary:   "Print the squares of order N, sorted up to order 4",
	examples:  []string{"magicsquare list 4 --up-to-symmetry -o 880.txt", "magicsquare list 5 --limit 3 --format grid", "magicsquare list --figure star:6 --up-to-symmetry"},
	everyday:  []string{"kind", "figure", "values", "sum", "allow-repeats", "given", "up-to-symmetry", "limit", "format", "output"},
	define:    defineList,
}

func defineList(flags *pflag.FlagSet, env *environment) action {
	asked := defineProblemFlags(flags)
	t := task.List{Limit: math.MaxInt64}
	defineEngineFlags(flags, &t.Runner, solve.Listing)
	defineConsecutiveFlag(flags, &t.Consecutive)
	flags.BoolVar(&t.UpToSymmetry, "up-to-symmetry", false, upToSymmetryUsage)
	numberFlag(flags, &t.Limit, "limit", "stop after `K` squares", 1, math.MaxInt64)
	format := defineFormatFlags(flags, env, magicsquare.Flat)
	return func(ctx context.Context, args []string) (err error) {
		t.Problem, err = asked.readProblem(args)
		if err = cmp.Or(err, checkMemory(t.Problem, listBytes)); err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			defer bar.Close()
			// The listing is as far on as the search is, or as near to its limit.
			const whole = 1 << 20
			t.Progress = func(p solve.Progress) {
				switch {
				case p.IsBudget:
					bar.Spend(int64(p.Done), int64(p.Total))
				case p.Expected > 0:
					bar.Expect("listing them all", p.Expected)
				default:
					bar.Raise("listing", int64(p.Done)*whole/int64(p.Total), whole)
				}
			}
			t.Force = env.timeout > 0
			bar.EndWith(ctx)
			listed := false
			err := format.print(out, t.Problem.Len(), func(w *present.SquareWriter) error {
				return t.Write(ctx, w, func(written int64) {
					if listed = true; env.toTerminal() {
						bar.Close() // the squares themselves show the progress
					}
					bar.Raise("listing", int64(float64(written)/float64(t.Limit)*whole), whole)
				})
			})
			if errors.Is(err, picture.ErrTooLarge) && listed {
				return fmt.Errorf("%w: draw fewer with --limit", err)
			}
			if bar.Close(); err == nil && !listed {
				warn(os.Stderr, t.WhyEmpty())
			}
			return err
		})
	}
}
