package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/shell"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/slurm"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

var jobCommand = command{
	name:      "job",
	arguments: "COMMAND DIR",
	summary:   "Split a count into shards that can be resumed",
	examples:  []string{"magicsquare job plan pan5 5 --kind pandiagonal", "magicsquare job work pan5", "magicsquare job merge pan5"},
	subcommands: []command{
		{
			name: "plan", arguments: "DIR N", summary: "Divide a count into units, in a new folder", define: defineJobPlan, completeArgument: completeFiles,
			examples: []string{"magicsquare job plan pan5 5 --kind pandiagonal --shards 4", "magicsquare job plan stars --figure star:8"},
			everyday: []string{"kind", "figure", "values", "sum", "given", "shards"},
		},
		{
			name: "work", arguments: "DIR", summary: "Count the units that are left", define: defineJobWork, completeArgument: completeFiles,
			examples: []string{"magicsquare job work pan5 --shard 0", "magicsquare job work pan5", "magicsquare job work pan5 --recheck 0.05"},
			everyday: []string{"shard", "threads", "timeout"},
		},
		{
			name: "status", arguments: "DIR", summary: "Show what is done, and the time spent and left", define: defineJobStatus, completeArgument: completeFiles,
			examples: []string{"magicsquare job status pan5"},
			everyday: []string{"json"},
		},
		{
			name: "merge", arguments: "DIR", summary: "Add up a finished job", define: defineJobMerge, completeArgument: completeFiles,
			examples: []string{"magicsquare job merge pan5 --json"},
			everyday: []string{"json"},
		},
		{
			name: "slurm", arguments: "DIR", summary: "Print an sbatch script for the shards that are left", define: defineJobSlurm, completeArgument: completeFiles,
			examples: []string{"magicsquare job slurm pan5 | sbatch --time 0:10:00 --cpus-per-task 2"},
			everyday: []string{"array-size", "output"},
		},
	},
}

var errNoFolder = errors.New("the job's folder is missing: name it first")

func lacksFolder(args []string) bool { return len(args) == 0 || args[0] == "" }

// onJob makes an action of work on the job that the one argument names.
func onJob(env *environment, work func(ctx context.Context, out io.Writer, j *job.Job, dir string) error) action {
	return func(ctx context.Context, args []string) error {
		if lacksFolder(args) {
			return errNoFolder
		}
		if len(args) > 1 {
			return fmt.Errorf("unexpected %.40q after the folder", args[1])
		}
		j, err := job.Open(args[0])
		if err != nil {
			return withRemedy(err, args[0])
		}
		return env.writeOutput(ctx, func(out io.Writer) error { return withRemedy(work(ctx, out, j, args[0]), args[0]) })
	}
}

func withRemedy(err error, dir string) error {
	work := "magicsquare job work " + shell.Quote(dir)
	switch {
	case err != nil && isFile(dir):
		return fmt.Errorf("%s is a file, but a job is kept in a folder: name one", dir)
	case is[*job.DamageError](err):
		return fmt.Errorf("%w\nTo redo the units, delete that file, or just its bad lines, and run: %s", err, work)
	case errors.Is(err, job.ErrSomeUnitIsWrong):
		return fmt.Errorf("%w\nTo find it, count the units again with: %s --recheck 1", err, work)
	case is[*solve.CrossCheckError](err):
		return fmt.Errorf("%w\nEach file is named after the machine that wrote it. Delete the files in doubt, and run: %s", err, work)
	case is[*job.UnfinishedError](err):
		return fmt.Errorf("%w\nTo finish it, run: %s", err, work)
	default:
		return err
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func defineJobPlan(flags *pflag.FlagSet, env *environment) action {
	asked, options := defineProblemFlags(flags), job.PlanOptions{Engine: solve.Auto}
	choiceFlag(flags, &options.Engine, "engine", engineUsage, solve.Engines(solve.Splitting)...)
	numberFlag(flags, &options.Shards, "shards", "divide the job into `K` shards (default: one per hour of work)", 1, job.MaxShards)
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) error {
		needsOrder := asked.givenFile == "" && asked.typed.Figure == ""
		hasOnlyNumber := len(args) == 1 && request.LooksLikeNumber(args[0])
		if lacksFolder(args) || needsOrder && hasOnlyNumber {
			return errNoFolder
		}
		problem, err := asked.readProblem(args[1:])
		if err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			j, err := task.PlanJob(ctx, args[0], problem, options)
			if bar.Close(); err != nil {
				return withRemedy(err, args[0])
			}
			noteNumerators(problem, "the plan")
			return withRemedy(printStatus(out, j, *asJSON), args[0])
		})
	}
}

func defineJobWork(flags *pflag.FlagSet, env *environment) action {
	var (
		options job.WorkOptions
		shard   int
	)
	numberFlag(flags, &shard, "shard", "work only on shard `K`, counting from 0", 0, job.MaxShards)
	shareFlag(flags, &options.Recheck, "recheck", "first recount a `SHARE` of the finished units, such as 0.05", 0, 1)
	seed := defineSeedFlag(flags, "the `SEED` that picks the units to recount (default: 1)")
	defineThreadsFlag(flags, &options.Threads)
	return onJob(env, func(ctx context.Context, out io.Writer, j *job.Job, dir string) error {
		if flags.Changed("seed") && !flags.Changed("recheck") {
			return errors.New("--seed draws the units to count again, so it needs --recheck")
		}
		if flags.Changed("shard") {
			options.Shard = &shard
		}
		if options.Threads == 0 {
			options.Threads = min(slurm.CPUs(), maxThreads)
		}
		bar := env.startProgressBar(true)
		options.Seed, options.Progress = uint64(*seed), onBar(bar)
		worked, err := j.Work(ctx, options)
		if bar.Close(); err != nil {
			return err
		}
		if status, err := j.Status(); err == nil && status.Fault != nil {
			warn(os.Stderr, withRemedy(status.Fault, dir)) // it may be another worker's, so this one has not failed
		}
		return show(out, present.JobWork(worked.Fresh, worked.Rechecked, options.Recheck > 0))
	})
}

func defineJobStatus(flags *pflag.FlagSet, env *environment) action {
	asJSON := defineJSONFlag(flags)
	return onJob(env, func(_ context.Context, out io.Writer, j *job.Job, _ string) error {
		return printStatus(out, j, *asJSON)
	})
}

// printStatus returns any fault of the records, after it has printed.
func printStatus(out io.Writer, j *job.Job, asJSON bool) error {
	s, err := j.Status()
	if err != nil {
		return err
	}
	status := present.JobStatus{Problem: task.ProblemOfJob(j), Engine: j.Engine(), Shards: j.Shards(), Status: s}
	status.SharedBytes, status.ThreadBytes = j.Memory()
	return errors.Join(s.Fault, writeResult(out, status, asJSON))
}

func defineJobMerge(flags *pflag.FlagSet, env *environment) action {
	asJSON := defineJSONFlag(flags)
	return onJob(env, func(_ context.Context, out io.Writer, j *job.Job, _ string) error {
		tally, err := j.Merge()
		if err != nil {
			return err
		}
		return writeResult(out, present.Count{Problem: task.ProblemOfJob(j), Tally: tally}, *asJSON)
	})
}

func defineJobSlurm(flags *pflag.FlagSet, env *environment) action {
	arraySize := slurm.DefaultArraySize
	numberFlag(flags, &arraySize, "array-size", "the cluster's MaxArraySize, `K` (default: 1001)", 1, slurm.MaxArraySize)
	return onJob(env, func(_ context.Context, out io.Writer, j *job.Job, dir string) error {
		status, err := j.Status()
		if err != nil {
			return err
		}
		switch {
		case status.Fault != nil:
			return status.Fault
		case len(status.ShardsLeft) == 0:
			warn(os.Stderr, errors.New("no shard is left, so there is nothing to submit: the job can be merged"))
			return nil
		}
		program, err := os.Executable()
		if err != nil {
			return err
		}
		script, err := slurm.Script(program, dir, status.ShardsLeft, arraySize)
		if err != nil {
			return err
		}
		return show(out, script)
	})
}
