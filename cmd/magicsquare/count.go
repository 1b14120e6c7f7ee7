package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/words"
	"github.com/magicsquare/magicsquare/solve"
)

var countCommand = command{
	name:      "count",
	arguments: "N",
	summary:   "Count the squares of order N",
	examples:  []string{"magicsquare count 4 --verify", "magicsquare count 5 --json"},
	define:    defineCount,
}

func defineCount(flags *pflag.FlagSet, env *environment) action {
	engine := defineEngineFlags(flags)
	verify := flags.Bool("verify", false, "have a second engine, often far slower, confirm it")
	asJSON := flags.Bool("json", false, "report as one line of JSON")
	return func(ctx context.Context, args []string) error {
		order, err := parseOrder(args)
		if err != nil {
			return err
		}
		problem := magicsquare.Problem{Order: order}
		return env.output(ctx, func(out io.Writer) error {
			bar := env.progressBar(true)
			options := append(engine.options(), reportTo(bar))
			if *verify {
				options = append(options, solve.WithSecondEngine())
			}
			tally, err := solve.Count(ctx, problem, options...)
			bar.Close()
			switch {
			case err != nil:
				return err
			case *asJSON:
				return json.NewEncoder(out).Encode(newCountReport(problem, tally))
			default:
				return show(out, describeCount(problem, tally))
			}
		})
	}
}

type countReport struct {
	Order        int          `json:"order"`
	Kind         string       `json:"kind"`
	Total        string       `json:"total"`
	UpToSymmetry *string      `json:"up_to_symmetry"`
	Engine       solve.Engine `json:"engine"`
	ConfirmedBy  solve.Engine `json:"confirmed_by,omitempty"`
}

func newCountReport(problem magicsquare.Problem, tally solve.Tally) countReport {
	report := countReport{
		Order: problem.Order, Kind: problem.Kind.String(),
		Total: tally.Total.String(), Engine: tally.Engine, ConfirmedBy: tally.ConfirmedBy,
	}
	if tally.UpToSymmetry != nil {
		report.UpToSymmetry = new(tally.UpToSymmetry.String())
	}
	return report
}

func describeCount(problem magicsquare.Problem, tally solve.Tally) string {
	text := fmt.Sprintf("%s of order %d\n", words.Counted(tally.Total, problem.Kind.Adjective()+" square"), problem.Order)
	if tally.UpToSymmetry != nil {
		text += words.Big(tally.UpToSymmetry) + " up to rotation and reflection\n"
	}
	text += "engine: " + string(tally.Engine)
	if tally.ConfirmedBy != "" {
		text += ", confirmed by " + string(tally.ConfirmedBy)
	}
	return text + "\n"
}
