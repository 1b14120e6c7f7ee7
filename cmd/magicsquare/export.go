package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve"
)

var exportCommand = command{
	name:      "export",
	arguments: "N",
	summary:   "Write the problem for a SAT, SMT or constraint solver",
	examples: []string{
		"magicsquare export 6 -o m.cnf && cadical m.cnf | magicsquare decode m.cnf",
		"magicsquare export 4 --up-to-symmetry --format opb | clasp -n 0 -q",
	},
	everyday: []string{"kind", "figure", "values", "sum", "given", "up-to-symmetry", "format", "output"},
	define:   defineExport,
}

// An opbHeader is a form of OPB's first line.
type opbHeader string

const (
	shortHeader opbHeader = "short"
	header2024  opbHeader = "2024"
)

// formulaFlags say what kind of file a formula is written as.
type formulaFlags struct {
	env               *environment
	chosen            encode.Format
	ind, noProjection bool
	header            opbHeader
	cubes             int
}

// family returns one of [encode.Formats].
func (f *formulaFlags) family() encode.Format {
	if f.cubes > 0 {
		return cmp.Or(f.chosen, encode.ICNF)
	}
	if named := encode.Format(f.env.outputExtension()); f.chosen == "" && !task.HasCubes(named) && slices.Contains(encode.Formats(), named) {
		return named
	}
	return cmp.Or(f.chosen, encode.CNF)
}

func (f *formulaFlags) format() (encode.Format, error) {
	switch family := f.family(); {
	case !task.HasCubes(family) && f.cubes > 0:
		return "", fmt.Errorf("--cubes writes iCNF: %s has no cubes", strings.ToUpper(string(family)))
	case task.HasCubes(family) && f.cubes == 0:
		return "", errors.New("iCNF needs --cubes, which says about how many to write")
	case family != encode.CNF && f.ind:
		return "", fmt.Errorf("--ind is for CNF: %s has no projection", strings.ToUpper(string(family)))
	case family != encode.CNF && f.noProjection:
		return "", fmt.Errorf("--no-projection is for CNF: %s has no projection", strings.ToUpper(string(family)))
	case family != encode.OPB && f.header == header2024:
		return "", errors.New("--opb-header is for OPB, so it needs --format opb")
	case f.ind && f.noProjection:
		return "", errors.New("--ind writes a projection, and --no-projection leaves it out: give one")
	case f.ind:
		return encode.CNFWithInd, nil
	case f.noProjection:
		return encode.CNFWithoutProjection, nil
	case f.header == header2024:
		return encode.OPB2024, nil
	default:
		return f.family(), nil
	}
}

func defineExport(flags *pflag.FlagSet, env *environment) action {
	asked := defineProblemFlags(flags)
	var t task.Export
	flags.BoolVar(&t.UpToSymmetry, "up-to-symmetry", false, upToSymmetryUsage)
	file := formulaFlags{env: env, header: shortHeader}
	env.format = func() string { return string(file.family()) }
	choiceFlag(flags, &file.chosen, "format", "the formula's `FORMAT` (default: -o's extension, or cnf)", encode.Formats()...)
	choiceFlag(flags, &t.Encoding, "encoding", "the `ENCODING` of sums (default: order for cnf, binary for opb)", encode.Binary, encode.Order)
	flags.BoolVar(&file.ind, "ind", false, `write the projection as "c ind", for CryptoMiniSat, Ganak and ApproxMC`)
	flags.BoolVar(&file.noProjection, "no-projection", false, "leave the projection out, for SharpSAT-TD")
	choiceFlag(flags, &file.header, "opb-header", "the `STYLE` of OPB's first line (RoundingSat's proofs need 2024)", shortHeader, header2024)
	numberFlag(flags, &file.cubes, "cubes", "write iCNF, divided into about `K` cubes", 1, solve.MaxCubes)
	var excluded exclusion
	fileFlag(flags, &excluded.file, "exclude", "rule out each square in `FILE`")
	return func(ctx context.Context, args []string) (err error) {
		if t.Problem, err = asked.readProblem(args); err != nil {
			return err
		}
		if t.Format, err = file.format(); err != nil {
			return err
		}
		if excluded.file != "" {
			t.ReadExcluded = func() ([]request.Entry, error) { return excluded.read(ctx, t.Problem) }
		}
		dividing := env.startProgressBar(file.cubes > 0)
		t.Cubes, t.Progress = file.cubes, onBar(dividing)
		formula, err := t.Run(ctx)
		if dividing.Close(); err != nil {
			return excluded.blame(err, t.Problem.Noun())
		}
		noteNumerators(t.Problem, "the formula")
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(!env.toTerminal())
			defer bar.Close()
			return formula.Write(ctx, out, t.Format, func(done, total int) { bar.Set("writing", int64(done), int64(total)) })
		})
	}
}
