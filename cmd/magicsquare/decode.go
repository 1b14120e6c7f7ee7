package main

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/encode"
)

var decodeCommand = command{
	name:      "decode",
	arguments: "FORMULA [ANSWER]",
	summary:   "Turn a solver's answer back into checked squares",
	examples: []string{
		"cadical m.cnf | magicsquare decode m.cnf",
		"minisat m.cnf m.out; magicsquare decode m.cnf m.out",
		"clasp -n 0 --quiet=0 m.opb | magicsquare decode m.opb --format line",
	},
	completeArgument: completeFiles,
	everyday:         []string{"format", "output"},
	define:           defineDecode,
}

func defineDecode(flags *pflag.FlagSet, env *environment) action {
	format := defineFormatFlags(flags, env, magicsquare.Grid)
	return func(ctx context.Context, args []string) error {
		if len(args) == 0 || len(args) > 2 {
			return errors.New("decode takes the exported formula, and then the solver's answer")
		}
		answers, err := orStdin(args[1:], "the answer is missing: name its file, or pipe the solver's output in")
		if err != nil {
			return err
		}
		if args[0] == stdinName && answers[0] == stdinName {
			return errors.New("the formula and the answer cannot both be standard input")
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			return withInput(args[0], func(formula *os.File) error {
				return withInput(answers[0], func(answer *os.File) error {
					err := format.print(out, 1, func(w *present.SquareWriter) error { return task.Decode(formula, answer, w) })
					if bad, ok := errors.AsType[*encode.DecodeError](err); ok {
						if bad.InFormula {
							return faultAt(args[0], bad.Line, err)
						}
						return faultAt(answers[0], bad.Line, err)
					}
					return err
				})
			})
		})
	}
}
