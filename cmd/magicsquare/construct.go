package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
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
		"magicsquare construct --figure cube:4",
	},
	everyday: []string{"method", "kind", "figure", "values", "steps", "verify", "format", "path", "output"},
	define:   defineConstruct,
}

func defineConstruct(flags *pflag.FlagSet, env *environment) action {
	var asked problemFlags
	t := task.Construct{Method: construct.Auto}
	defineFigureFlag(flags, &asked.typed.Rules)
	flags.Lookup("figure").Usage = "build a `FIGURE`, such as rectangle:3x5 or cube:3"
	choiceFlag(flags, &t.Method, "method", "the `METHOD` of construction", construct.Methods()...)
	defineKindFlag(flags, &asked.typed.Rules)
	offerKinds(flags, kindsWithLineSum())
	defineValuesFlag(flags, &asked.typed.Rules, "use evenly spaced `VALUES`, such as 0..24 or 5..45:5")
	flags.BoolVar(&t.Verify, "verify", false, "cross-check the square with gophersat (up to order 1,000)")
	flags.BoolVar(&t.Steps, "steps", false, "explain the method's moves (up to order 100)")
	format := defineFormatFlags(flags, env, magicsquare.Grid)
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		if err != nil {
			return err
		}
		if t.Verify && problem.Order > solve.MaxVerifiedOrder {
			return fmt.Errorf("--verify takes orders up to %s: the solver would need too long", words.Number(solve.MaxVerifiedOrder))
		}
		bytesPerCell := int64(constructBytes)
		if problem.Figure != nil {
			bytesPerCell = constructFigureBytes
		}
		if err := checkMemory(problem, bytesPerCell); err != nil {
			return err
		}
		if t.Steps && !format.holdsSentences() {
			return errStepsAsData
		}
		var built present.Construction
		err = env.writeOutput(ctx, func(out io.Writer) error {
			// The size is a guess, for the progress bar.
			cells := int64(problem.Len())
			bar := env.startProgressBar(t.Verify || !env.toTerminal())
			defer bar.Close()
			counted := bar.Writer(out, "writing", cells*int64(len(fmt.Sprint(cells))+1))
			t.Problem, t.Progress = problem, onBar(bar)
			return format.print(counted, problem.Len(), func(w *present.SquareWriter) (err error) {
				if built, err = t.Run(ctx); err != nil {
					return err
				}
				if env.toTerminal() {
					bar.Close()
				}
				return cmp.Or(show(counted, built.StepsText()), w.Write(built.Diagram()))
			})
		})
		if err == nil && t.Verify {
			_ = show(os.Stderr, strings.Join(built.VerificationLines(), "\n")+"\n") // not stdout, which must read back as a square
		}
		return inTermsOfFlags(err, "")
	}
}
