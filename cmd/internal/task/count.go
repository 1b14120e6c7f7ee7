package task

import (
	"context"
	"errors"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// A Count counts a problem's squares.
type Count struct {
	Runner
	Problem shape.Problem
	// By, unless nil, adds a table.
	By *request.Breakdown
	// Verify has a second engine confirm the count, and Force starts even one that would take over a day.
	Verify, Force bool
}

func (t Count) options() []solve.Option {
	options := withOptionIf(t.Verify, solve.WithSecondEngine(), t.Runner.options())
	return withOptionIf(t.Force, solve.Force(), options)
}

// Run gives the whole count, or an error.
func (t Count) Run(ctx context.Context) (c present.Count, err error) {
	c.Problem, c.Consecutive = t.Problem, t.Consecutive
	if t.By == nil {
		c.Tally, err = count(ctx, t.Problem, t.options()...)
	} else {
		c.By = &present.Table{Cell: t.By.Cell, Property: t.By.Property}
		c.Tally, c.By.Parts, err = countBy(ctx, t.Problem, *t.By, t.options()...)
	}
	return c, err
}

// Prove counts with gophersat, and writes evidence that others can check. It makes no table.
func (t Count) Prove(ctx context.Context, to solve.Evidence) (present.Count, error) {
	tally, err := prove(ctx, t.Problem, to, t.options()...)
	return present.Count{Problem: t.Problem, Tally: tally}, err
}

// RunAsJob keeps the work in a folder, and resumes any that is there. It makes no table, and uses no second engine.
func (t Count) RunAsJob(ctx context.Context, dir string) (c present.Count, _ error) {
	j, err := PlanJob(ctx, dir, t.Problem, job.PlanOptions{Engine: t.Engine})
	if err != nil {
		return c, err
	}
	// Damage that would spoil the merge is better known before the work.
	c.Problem = t.Problem
	c.Tally, err = j.Merge()
	if _, isUnfinished := errors.AsType[*job.UnfinishedError](err); !isUnfinished {
		return c, err
	}
	if _, err = j.Work(ctx, job.WorkOptions{Threads: t.Threads, Progress: t.Progress}); err == nil {
		c.Tally, err = j.Merge()
	}
	return c, err
}
