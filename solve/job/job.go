package job

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/internal/textin"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

const (
	// MaxShards is the most shards that a job can have.
	MaxShards = 100_000
	// MaxDays is the longest that a job may be expected to take one core: ten years.
	MaxDays = 3650
)

// By default there is one shard for each hour of work, up to a limit, as [PlanOptions] promises.
const secondsPerShard, maxDefaultShards = 3600, 1000

// A Job is a planned count. It is safe for concurrent use. Get one from [Plan] or [Open]:
// the zero Job can only return errors.
type Job struct {
	dir string
	sys system.System
	plan
}

var errZeroJob = errors.New("this Job is of no folder: get one from Plan or Open")

// PlanOptions say how to divide a count.
type PlanOptions struct {
	// Shards is the number of equal shares of the units. The default is one for
	// each hour of work, up to 1,000.
	Shards int
	// Engine is one of solve.Engines(solve.Splitting). The default suits the problem.
	Engine solve.Engine
}

// Plan makes a job in a folder, which need not exist. If the folder already has a
// job that meets the request, that one is opened, with all that has been done.
// A count of over ten core years gets a [*solve.OutOfReachError].
func Plan(ctx context.Context, dir string, problem magicsquare.Problem, options PlanOptions) (*Job, error) {
	sys, err := grid.New(rescale.Numerators(problem))
	if err != nil {
		return nil, err
	}
	return planOf(ctx, dir, sys.AsSystem(), options)
}

// PlanFigure is [Plan] for a figure.
func PlanFigure(ctx context.Context, dir string, problem figure.Problem, options PlanOptions) (*Job, error) {
	sys, err := figures.New(rescale.FigureNumerators(problem))
	if err != nil {
		return nil, err
	}
	return planOf(ctx, dir, sys, options)
}

func planOf(ctx context.Context, dir string, sys system.System, options PlanOptions) (*Job, error) {
	if options.Shards < 0 || options.Shards > MaxShards {
		return nil, fmt.Errorf("a job has from 1 to %d shards, not %d", MaxShards, options.Shards)
	}
	if _, err := os.Stat(filepath.Join(dir, planFile)); errors.Is(err, fs.ErrNotExist) {
		p, err := divide(ctx, sys, options.Engine)
		if err != nil {
			return nil, err
		}
		if p.Shards = options.Shards; p.Shards == 0 {
			p.Shards = int(min(max(math.Ceil(p.Seconds/secondsPerShard), 1), maxDefaultShards))
		}
		if err := checkExistingRecords(dir, p.text()); err != nil {
			return nil, err
		}
		if err := create(dir, p.text()); err != nil {
			return nil, err
		}
	}
	j, err := Open(dir)
	asksForEngine := options.Engine != "" && options.Engine != solve.Auto
	switch {
	case err != nil:
		return nil, err
	case !storedProblemOf(sys).isSameAs(storedProblemOf(j.sys)):
		return nil, fmt.Errorf("%s holds the job of another problem, %.200s: use a new folder", dir, toJSON(j.plan.Problem))
	case options.Shards != 0 && options.Shards != j.plan.Shards:
		return nil, fmt.Errorf("%s holds this job already, with %d shards: use a new folder for another number", dir, j.plan.Shards)
	case asksForEngine && options.Engine != j.Engine():
		return nil, fmt.Errorf("%s holds this job already, for the %s engine: use a new folder for another", dir, j.Engine())
	default:
		return j, nil
	}
}

// checkExistingRecords is for a folder that has lost its plan. It refuses a new plan if most of the records there
// belong to another.
func checkExistingRecords(dir string, text []byte) error {
	p, err := parsePlan(text)
	if err != nil {
		return err
	}
	l, err := (&Job{dir: dir, plan: p}).readLedger()
	if err == nil && l.foreign > l.done {
		return fmt.Errorf("%s has the records of another plan: restore that plan from a copy, plan just as before, or use a new folder", dir)
	}
	return err
}

// Open opens the job in a folder. If there is none, the error matches [fs.ErrNotExist].
// A plan whose total an earlier release wrongly took to be 0 is refused.
func Open(dir string) (*Job, error) {
	path := filepath.Join(dir, planFile)
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a job's folder: it has no plan (%w)", dir, fs.ErrNotExist)
	} else if err != nil {
		return nil, err
	}
	j := &Job{dir: dir}
	if j.plan, err = parsePlan(text); err == nil {
		j.sys, err = j.plan.Problem.system()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if square := grid.SystemOf(j.sys); square != nil {
		if err := square.CheckStored(j.version); err != nil {
			return nil, fmt.Errorf("%s: %w: plan the job again, in a new folder", path, err)
		}
	}
	return j, nil
}

// readText reads a job's file, which an editor may have saved in its own encoding.
func readText(path string) ([]byte, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(textin.Text(bufio.NewReader(bytes.NewReader(saved))))
}

// Problem returns what the job counts, or the zero Problem if that is a figure. Its Sum is nil if that follows from the values.
func (j *Job) Problem() magicsquare.Problem {
	if square := grid.SystemOf(j.sys); square != nil {
		return square.Problem
	}
	return magicsquare.Problem{}
}

// Figure returns what the job counts, and reports whether that is a figure and not a square.
func (j *Job) Figure() (_ figure.Problem, isFigure bool) {
	if j.sys == nil {
		return figure.Problem{}, false
	}
	return figures.ProblemOf(j.sys.Problem())
}

// Engine returns the engine that counts it.
func (j *Job) Engine() solve.Engine {
	if s := portfolio.SplitterOf(j.Method, nil); s != nil {
		return solve.Engine(s.Name())
	}
	return ""
}

// Shards returns the number of shards. They are numbered from 0.
func (j *Job) Shards() int { return j.plan.Shards }

// Memory returns about how many bytes a worker needs for what its threads share, and for each thread.
// Both are 0 for an engine that needs little.
func (j *Job) Memory() (shared, eachThread int64) {
	return j.plan.Memory.Shared, j.plan.Memory.EachThread
}

func (j *Job) shardOf(unit int) int { return unit % j.plan.Shards }

// seconds converts to a Duration. It stops short of 292 years, where that would overflow.
func seconds(s float64) time.Duration { return time.Duration(min(s, 9e9) * float64(time.Second)) }
