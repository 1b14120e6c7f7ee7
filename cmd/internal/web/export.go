package web

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve"
)

const maxCubes = 10_000

func planExport(f form) (plan, error) {
	s, badProblem := f.statement(f.isOn("keep"))
	format, badFormat := choice(f, "format", encode.Formats()...)
	encoding, badEncoding := choice(f, "encoding", "", encode.Order, encode.Binary)
	options, name, cubes := encode.Options{UpToSymmetry: f.isOn("up-to-symmetry")}, "problem."+string(format), 0
	if format != encode.MiniZinc && format != encode.SMTLIB {
		options.Encoding = encoding
	}
	flags := commandLine{}.withIf(options.UpToSymmetry, "up-to-symmetry").with("encoding", string(options.Encoding))
	var badCubes error
	if format == encode.ICNF {
		cubes, badCubes = f.number("cubes", 100, 1, maxCubes)
		flags = flags.with("cubes", strconv.Itoa(cubes))
	}
	return plan{s.command("export", append(flags.with("format", string(format)), "-o", name)), searching, func(ctx context.Context, r *reply) error {
		placed, err := s.problem(request.Problem{})
		if err != nil {
			return err
		}
		if size := s.order * s.order * placed.Pool().Len(); size > maxCellVariables && format != encode.MiniZinc && format != encode.SMTLIB {
			return refuse("order", fmt.Sprintf("this formula has %s cell variables, and the page writes up to %s, as at order 16. The command below goes further",
				words.Number(size), words.Number(maxCellVariables)))
		}
		if cubes > 0 {
			how := []solve.Option{solve.WithThreads(1)}
			if options.UpToSymmetry {
				how = append(how, solve.UpToSymmetry())
			}
			if options.Cubes, err = solve.Cubes(ctx, placed.Problem, cubes, how...); err != nil {
				return err
			}
		}
		formula, err := encode.NewFor(format, placed.Problem, options)
		if err != nil {
			return err
		}
		return formula.Write(ctx, r.file(name, "text/plain"), format, func(int, int) {})
	}}, cmp.Or(badProblem, badFormat, badEncoding, badCubes)
}
