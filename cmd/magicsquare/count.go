package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/solve"
)

var countCommand = command{
	name:      "count",
	arguments: "N",
	summary:   "Count the squares of order N",
	examples: []string{
		"magicsquare count 4 --kind pandiagonal",
		"magicsquare count 3 --values 1..20 --sum 30 --verify --json",
		"magicsquare count --figure triangle:4 --by sum",
	},
	everyday: []string{"kind", "figure", "values", "sum", "allow-repeats", "given", "by", "verify", "json", "timeout"},
	define:   defineCount,
}

func defineCount(flags *pflag.FlagSet, env *environment) action {
	asked := defineProblemFlags(flags)
	var t task.Count
	defineEngineFlags(flags, &t.Runner, solve.Counting)
	defineConsecutiveFlag(flags, &t.Consecutive)
	by := flags.String("by", "", "split the count by `KEY`: sum, determinant, rank, retention, type, or a cell (3,3, or 4 in a figure)")
	flags.BoolVar(&t.Verify, "verify", false, "confirm the count with a second, often slower, engine")
	stats := flags.Bool("stats", false, "show the engine's statistics")
	flags.BoolVar(&t.Force, "force", false, "start even a count that would take one core over a day")
	checkpoint := flags.String("checkpoint", "", "save the work in `DIR`, and resume from there")
	proof := flags.String("proof", "", "count with gophersat, and leave a DRUP proof in `DIR`")
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) (err error) {
		if t.Problem, err = asked.readProblem(args); err == nil && flags.Changed("by") {
			t.By, err = parseBreakdown(*by, t.Problem.Figure)
		}
		switch {
		case err != nil:
			return err
		case flags.Changed("checkpoint") && *checkpoint == "":
			return errors.New("--checkpoint: the folder's name is empty")
		case flags.Changed("proof") && *proof == "":
			return errors.New("--proof: the folder's name is empty")
		case *proof != "" && (*checkpoint != "" || t.By != nil || t.Verify):
			return errors.New("--proof cannot go with --checkpoint, --by or --verify: it is one count, by one run of the solver")
		case *proof != "" && !env.toStdout() && filepath.Dir(env.outputPath) == filepath.Clean(*proof):
			return errors.New("-o cannot write into the folder of --proof, which holds only the evidence")
		case t.Consecutive && (*checkpoint != "" || *proof != ""):
			return errors.New("--consecutive cannot go with --checkpoint or --proof: they count one problem" + nameOneRun)
		case *checkpoint != "" && t.By != nil:
			return errors.New("--checkpoint cannot go with --by: a job keeps only the total")
		case *checkpoint != "" && (t.Verify || *stats):
			return errors.New("--checkpoint cannot go with --verify or --stats: see job work --recheck, and job status")
		}
		write := func(out io.Writer) error {
			c, err := env.count(ctx, t, *checkpoint, *proof)
			if err != nil {
				return err
			}
			if why := c.Tally.OnlyTotal; why != nil {
				warn(os.Stderr, fmt.Errorf("only the total is given: %w%s", why, adviceToForce(why)))
			}
			c.WithStats = *stats
			return writeResult(out, c, *asJSON)
		}
		return whileMemoryLasts(func() error { return env.writeOutput(ctx, write) })
	}
}

func parseBreakdown(typed string, f *figure.Figure) (by *request.Breakdown, err error) {
	if f != nil {
		by, err = request.ParseFigureBreakdown(typed, f)
	} else {
		by, err = request.ParseBreakdown(typed)
	}
	if err != nil {
		return nil, fmt.Errorf("--by: %w", err)
	}
	return by, nil
}

// count uses whichever folder is named, if either is.
func (env *environment) count(ctx context.Context, t task.Count, checkpoint, proof string) (c present.Count, err error) {
	bar := env.startProgressBar(true)
	defer bar.Close()
	t.Progress = onBar(bar)
	switch {
	case proof != "":
		return env.countWithProof(ctx, t, proof)
	case checkpoint != "":
		c, err = t.RunAsJob(ctx, checkpoint)
		err = withRemedy(err, checkpoint)
	default:
		c, err = t.Run(ctx)
	}
	if refusal, ok := errors.AsType[*solve.OutOfReachError](err); ok {
		err = fmt.Errorf("%w%s", err, alternativesTo(t.Problem, refusal, t.Engine, t.Verify || t.By != nil))
	}
	return c, err
}
