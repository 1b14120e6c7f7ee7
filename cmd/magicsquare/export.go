package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/encode"
)

var exportCommand = command{
	name:      "export",
	arguments: "N",
	summary:   "Write the problem for a SAT or pseudo-Boolean solver",
	examples: []string{
		"magicsquare export 6 -o m.cnf && cadical m.cnf | magicsquare decode m.cnf",
		"magicsquare export 4 --up-to-symmetry --format opb | clasp -n 0 -q",
	},
	define: defineExport,
}

func defineExport(flags *pflag.FlagSet, env *environment) action {
	stated := defineProblemFlags(flags)
	var options encode.Options
	flags.BoolVar(&options.UpToSymmetry, "up-to-symmetry", false, "keep one of each 8 rotations and reflections")
	var format encode.Format
	choiceFlag(flags, &format, "format", "write `F` (default: as -o's name ends, or cnf)", encode.CNF, encode.OPB)
	choiceFlag(flags, &options.Encoding, "encoding", "state the sums by `E` (default: order for cnf, binary for opb)", encode.Binary, encode.Order)
	ind := flags.Bool("ind", false, `project with "c ind", for CryptoMiniSat 5.11`)
	return func(ctx context.Context, args []string) error {
		problem, err := stated.one(args)
		if err != nil {
			return err
		}
		if format == "" {
			if format = encode.CNF; env.outputExtension() == string(encode.OPB) {
				format = encode.OPB
			}
		}
		if options.Encoding == "" && format == encode.CNF {
			options.Encoding = encode.Order
		}
		if *ind {
			if format == encode.OPB {
				return errors.New("--ind is for CNF: OPB has no projection")
			}
			format = encode.CNFWithInd
		}
		formula, err := encode.New(problem, options)
		if err != nil {
			return err
		}
		return env.output(ctx, func(out io.Writer) error {
			bar := env.progressBar(!env.toTerminal())
			defer bar.Close()
			return formula.Write(ctx, out, format, func(done, total int) { bar.Set("writing", int64(done), int64(total)) })
		})
	}
}
