package job

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// WorkOptions say what to do, and with what.
type WorkOptions struct {
	// Shard, unless nil, is the only one to work on.
	Shard *int
	// Threads defaults to every core that the process may use. Fewer run if there is no [Job.Memory] for them all.
	Threads int
	// Recheck is the share of finished units, from 0 to 1, to count again first.
	// They are drawn by Seed from those counted the fewest times.
	Recheck float64
	Seed    uint64
	// Progress, unless nil, is called as units are done, one call at a time.
	Progress func(solve.Progress)
}

// Worked says how many units one call of [Job.Work] counted.
type Worked struct {
	// Fresh ones were counted for the first time, and Rechecked ones again.
	Fresh, Rechecked int
}

// Work counts the units that are left, and records each as it ends. A recount that
// differs is a [*solve.CrossCheckError]. A damaged record counts as none.
func (j *Job) Work(ctx context.Context, options WorkOptions) (worked Worked, err error) {
	if shard := options.Shard; shard != nil && (*shard < 0 || *shard >= j.plan.Shards) {
		return Worked{}, fmt.Errorf("the job has no shard %d: its shards run from 0 to %d", *shard, j.plan.Shards-1)
	}
	if !(0 <= options.Recheck && options.Recheck <= 1) {
		return Worked{}, fmt.Errorf("the share to recheck must be from 0 to 1, not %v", options.Recheck)
	}
	l, err := j.readLedger()
	if err != nil {
		return Worked{}, err
	}
	tasks := j.tasks(l, options)
	if len(tasks) == 0 {
		return Worked{}, ctx.Err()
	}
	threads, err := j.plan.Memory.Threads(parallel.Threads(options.Threads))
	if err != nil {
		return Worked{}, fmt.Errorf("a worker of this job %w", err)
	}
	newCounter, err := j.counters()
	if err != nil {
		return Worked{}, fmt.Errorf("the plan in %s cannot be followed: %w", j.dir, err)
	}
	out, err := newLog(j.dir)
	if err != nil {
		return Worked{}, err
	}
	var mu sync.Mutex // guards out and worked
	finish := func(r record, earlier result) error {
		mu.Lock()
		defer mu.Unlock()
		switch err := out.add(r); {
		case err != nil:
			return err
		case earlier.times == 0:
			worked.Fresh++
		case earlier.count == r.count:
			worked.Rechecked++
		default:
			return &solve.CrossCheckError{Reason: fmt.Sprintf(
				"the unit %s was counted as %d at %s:%d, and now as %d in %s", r.unit, earlier.count, earlier.file, earlier.line, r.count, out.file.Name())}
		}
		if options.Progress != nil {
			options.Progress(solve.Progress{Engine: j.Engine(), Done: worked.Fresh + worked.Rechecked, Total: len(tasks)})
		}
		return nil
	}
	err = parallel.Each(ctx, threads, len(tasks), func(ctx context.Context) func(int) error {
		count := newCounter(ctx)
		return func(task int) error {
			name, began := j.units[tasks[task]].Name, time.Now()
			squares, err := count(name)
			if err != nil {
				return err
			}
			return finish(record{j.id, name, squares, time.Since(began)}, l.results[tasks[task]])
		}
	})
	return worked, cmp.Or(err, out.close())
}

// tasks returns the units to recheck, and then those to do.
func (j *Job) tasks(l *ledger, options WorkOptions) []int {
	var done, left []int
	for i := range j.units {
		switch unit := parallel.Scattered(i, len(j.units)); {
		case options.Shard != nil && j.shardOf(unit) != *options.Shard:
		case l.results[unit].times > 0:
			done = append(done, unit)
		default:
			left = append(left, unit)
		}
	}
	rand.New(rand.NewPCG(options.Seed, 0)).Shuffle(len(done), func(a, b int) { done[a], done[b] = done[b], done[a] })
	slices.SortStableFunc(done, func(a, b int) int { return l.results[a].times - l.results[b].times })
	return append(done[:int(math.Ceil(options.Recheck*float64(len(done))))], left...)
}
