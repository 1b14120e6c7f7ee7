package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

var countCommand = command{
	name:      "count",
	arguments: "N",
	summary:   "Count the squares of order N",
	examples:  []string{"magicsquare count 3 --values 1..20 --sum 30 --verify --json"},
	define:    defineCount,
}

func defineCount(flags *pflag.FlagSet, env *environment) action {
	asked := defineProblemFlags(flags)
	engine := defineEngineFlags(flags, solve.Counting)
	var table *present.Table
	flags.Func("by", "add a table by `WHAT`: sum, or a cell such as 3,3", func(typed string) (err error) {
		table = new(present.Table)
		table.Cell, err = request.ParseBy(typed)
		return err
	})
	verify := flags.Bool("verify", false, "have a second engine, often far slower, confirm it")
	stats := flags.Bool("stats", false, "show where the work went")
	force := flags.Bool("force", false, "start even a count that would take over a day")
	checkpoint := flags.String("checkpoint", "", "keep the work in `DIR`, and resume from it")
	proof := flags.String("proof", "", "count with gophersat, and leave a DRUP proof in `DIR`")
	asJSON := flags.Bool("json", false, "report as one line of JSON")
	return func(ctx context.Context, args []string) error {
		problem, err := asked.readProblem(args)
		switch {
		case err != nil:
			return err
		case flags.Changed("checkpoint") && *checkpoint == "":
			return errors.New("--checkpoint: the folder's name is empty")
		case flags.Changed("proof") && *proof == "":
			return errors.New("--proof: the folder's name is empty")
		case *proof != "" && (*checkpoint != "" || table != nil || *verify):
			return errors.New("--proof cannot go with --checkpoint, --by or --verify: it is one count, by one run of the solver")
		case *proof != "" && !env.toStdout() && filepath.Dir(env.outputPath) == filepath.Clean(*proof):
			return errors.New("-o cannot write into the folder of --proof, which holds only the evidence")
		case *checkpoint != "" && table != nil:
			return errors.New("--checkpoint cannot go with --by: a job keeps only the total")
		case *checkpoint != "" && (*verify || *stats):
			return errors.New("--checkpoint cannot go with --verify or --stats: see job work --recheck, and job status")
		}
		options := engine.options()
		if *verify {
			options = append(options, solve.WithSecondEngine())
		}
		if *force {
			options = append(options, solve.Force())
		}
		count := func(out io.Writer) error {
			var tally solve.Tally
			bar := env.startProgressBar(true)
			switch options = append(options, solve.WithProgress(onBar(bar))); {
			case *checkpoint != "":
				tally, err = countAsJob(ctx, *checkpoint, problem, engine, onBar(bar))
			case *proof != "":
				tally, err = env.countWithProof(ctx, *proof, problem, options)
			case table != nil:
				tally, table.Parts, err = solve.CountBy(ctx, problem, table.Cell, options...)
			default:
				tally, err = solve.Count(ctx, problem, options...)
			}
			if refusal, ok := errors.AsType[*solve.OutOfReachError](err); ok && *proof == "" {
				err = fmt.Errorf("%w%s", err, alternativesTo(problem, refusal, engine.engine, *verify))
			}
			if bar.Close(); err != nil {
				return err
			}
			if tally.OnlyTotal != nil {
				warn(os.Stderr, fmt.Errorf("only the total is given: %w%s", tally.OnlyTotal, adviceToForce(tally.OnlyTotal)))
			}
			return writeResult(out, present.Count{Problem: problem, Tally: tally, WithStats: *stats, By: table}, *asJSON)
		}
		return whileMemoryLasts(func() error { return env.writeOutput(ctx, count) })
	}
}

func countAsJob(ctx context.Context, dir string, problem magicsquare.Problem, engine *engineFlags, progress func(solve.Progress)) (solve.Tally, error) {
	j, err := job.Plan(ctx, dir, problem, job.PlanOptions{Engine: engine.engine})
	if err != nil {
		return solve.Tally{}, withRemedy(err, dir)
	}
	// Damage that would spoil the merge is better known before the work.
	tally, err := j.Merge()
	if is[*job.UnfinishedError](err) {
		if _, err = j.Work(ctx, job.WorkOptions{Threads: engine.threads, Progress: progress}); err == nil {
			tally, err = j.Merge()
		}
	}
	return tally, withRemedy(err, dir)
}
