package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve"
)

var constructCommand = command{
	name:      "construct",
	arguments: "N",
	summary:   "Build a square of order N by a named method",
	examples:  []string{"magicsquare construct 5 --verify", "magicsquare construct 101 --format csv -o large.csv"},
	define:    defineConstruct,
}

func defineConstruct(flags *pflag.FlagSet, env *environment) action {
	verify := flags.Bool("verify", false, "cross-check it with gophersat (up to order 1,000)")
	format := defineFormatFlag(flags, magicsquare.Grid)
	return func(ctx context.Context, args []string) error {
		order, err := parseOrder(args)
		if err != nil {
			return err
		}
		problem := magicsquare.Problem{Order: order}
		if *verify && order > solve.MaxVerifiedOrder {
			return fmt.Errorf("--verify takes orders up to %s: the solver would need too long", withCommas(solve.MaxVerifiedOrder))
		}
		return env.output(ctx, func(out io.Writer) error {
			square, err := construct.Siamese(order)
			if err != nil {
				return err
			}
			var verdict string
			if *verify {
				if verdict, err = crossCheck(ctx, env, problem, square); err != nil {
					return err
				}
			}
			w := magicsquare.NewWriter(out, *format)
			if err := cmp.Or(w.Write(square), w.Flush()); err != nil {
				return err
			}
			// The verdict goes to stderr, so that stdout reads back as a square.
			return show(os.Stderr, verdict)
		})
	}
}

func crossCheck(ctx context.Context, env *environment, problem magicsquare.Problem, square magicsquare.Square) (string, error) {
	bar := env.progressBar(true)
	defer bar.Close()
	v, err := solve.Verify(ctx, problem, square, reportTo(bar))
	if err != nil {
		return "", err
	}
	if !v.WholeFormula {
		return fmt.Sprintf("Verified by gophersat: %s hold on the binary digits of the cells.\n"+
			"That each value is used once was checked directly, not by the solver.\n", several(v.Sums, "sum")), nil
	}
	text := fmt.Sprintf("Verified by gophersat: with the cells asserted, the formula is satisfiable\n(each value once, and %s).\n", several(v.Sums, "sum"))
	if v.Among > 0 {
		text += fmt.Sprintf("The square is also among the %d that gophersat enumerates.\n", v.Among)
	}
	return text, nil
}
