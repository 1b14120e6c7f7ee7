package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve"
)

var constructCommand = command{
	name:      "construct",
	arguments: "N",
	summary:   "Build a square of order N at once, with no search",
	examples: []string{
		"magicsquare construct 5 --verify",
		"magicsquare construct 9 --kind pandiagonal --values 0..80",
		"magicsquare construct 102 --method lux --format csv -o large.csv",
	},
	define: defineConstruct,
}

func defineConstruct(flags *pflag.FlagSet, env *environment) action {
	var asked problemFlags
	method := construct.Auto
	choiceFlag(flags, &method, "method", "build it by `M`", construct.Methods()...)
	defineKindFlag(flags, &asked.typed.Rules)
	defineValuesFlag(flags, &asked.typed.Rules, "use evenly spaced `V`, such as 0..24 or 5..45:5")
	verify := flags.Bool("verify", false, "cross-check it with gophersat (up to order 1,000)")
	withSteps := flags.Bool("steps", false, "first give the method's moves in words (up to order 100)")
	format := defineFormatFlags(flags, env, magicsquare.Grid)
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		if err != nil {
			return err
		}
		if *verify && problem.Order > solve.MaxVerifiedOrder {
			return fmt.Errorf("--verify takes orders up to %s: the solver would need too long", words.Number(solve.MaxVerifiedOrder))
		}
		if err := checkMemory(problem.Order, constructBytes); err != nil {
			return err
		}
		var steps []construct.Step
		if *withSteps && !format.holdsSentences() {
			return errStepsAsData
		} else if *withSteps {
			if steps, err = construct.Steps(problem, method); err != nil {
				return err
			}
		}
		var verdict string
		err = env.writeOutput(ctx, func(out io.Writer) error {
			// The size is a guess, for the progress bar.
			cells := int64(problem.Order * problem.Order)
			bar := env.startProgressBar(*verify || !env.toTerminal())
			defer bar.Close()
			counted := bar.Writer(out, "writing", cells*int64(len(fmt.Sprint(cells))+1))
			return format.print(counted, problem.Order, func(w *present.SquareWriter) error {
				square, err := construct.Build(problem, method)
				if err == nil && *verify {
					verdict, err = task.Verify(ctx, problem, square, solve.WithProgress(onBar(bar)))
				}
				if err != nil {
					return err
				}
				if env.toTerminal() {
					bar.Close()
				}
				return cmp.Or(show(counted, present.Construction(steps)), w.Write(picture.Diagram{Square: square, Notation: problem.Notation}))
			})
		})
		if err == nil && verdict != "" {
			_ = show(os.Stderr, verdict) // not stdout, which must read back as a square
		}
		return err
	}
}
