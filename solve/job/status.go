package job

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Status says how far a job has come.
type Status struct {
	Units, Done int
	// Rechecked is the number of units that have been counted more than once.
	Rechecked int
	// ShardsLeft are those that have units still to do.
	ShardsLeft ShardList
	// Spent is the time that threads have worked, and Left an estimate of the rest.
	Spent, Left time.Duration
	// Fault, unless nil, has the errors for which [Job.Merge] would refuse the records.
	Fault error
}

// A ShardList is shards in ascending order.
type ShardList []int

// String returns a list such as "0-3,7".
func (s ShardList) String() string {
	var items []string
	for from := 0; from < len(s); {
		to := from
		for to+1 < len(s) && s[to+1] == s[to]+1 {
			to++
		}
		if items = append(items, strconv.Itoa(s[from])); to > from {
			items[len(items)-1] += "-" + strconv.Itoa(s[to])
		}
		from = to + 1
	}
	return strings.Join(items, ",")
}

// Status reads the records. Workers may be running.
func (j *Job) Status() (Status, error) {
	l, err := j.readLedger()
	if err != nil {
		return Status{}, err
	}
	return j.status(l), nil
}

func (j *Job) status(l *ledger) Status {
	s := Status{Units: len(j.units), Done: l.done, Spent: l.spent, Fault: errors.Join(l.faults...)}
	unfinished := make([]bool, j.plan.Shards)
	for unit, r := range l.results {
		if r.times == 0 {
			unfinished[j.shardOf(unit)] = true
		} else if r.times > 1 {
			s.Rechecked++
		}
	}
	for shard, left := range unfinished {
		if left {
			s.ShardsLeft = append(s.ShardsLeft, shard)
		}
	}
	// The time for one unit is a weighted mean of the measured times and the plan's estimate.
	const weight = tuning.JobPriorUnits
	each := (l.firstTime.Seconds() + weight*j.Seconds/float64(max(s.Units, 1))) / float64(s.Done+weight)
	s.Left = seconds(each * float64(s.Units-s.Done))
	return s
}

// ErrSomeUnitIsWrong comes with a [*solve.CrossCheckError] if residues give a total that is far from what was expected. Only a recheck can find the unit.
var ErrSomeUnitIsWrong = errors.New("almost surely, some unit is wrong")

// An UnfinishedError says that a job has units still to do.
type UnfinishedError struct {
	Status Status
}

func (e *UnfinishedError) Error() string {
	return fmt.Sprintf("the job is not finished: %d of its %d units are missing, in shards %v", e.Status.Units-e.Status.Done, e.Status.Units, e.Status.ShardsLeft)
}

// Merge adds up a finished job. It refuses with an [*UnfinishedError], a
// [*DamageError], or a [*solve.CrossCheckError] if two counts of a unit differ or the total cannot be right.
func (j *Job) Merge() (solve.Tally, error) {
	l, err := j.readLedger()
	if err != nil {
		return solve.Tally{}, err
	}
	switch s := j.status(l); {
	case s.Fault != nil:
		return solve.Tally{}, s.Fault
	case s.Done < s.Units:
		return solve.Tally{}, &UnfinishedError{s}
	}
	total, err := j.total(l.results)
	if err != nil {
		return solve.Tally{}, public(err)
	}
	classes, err := portfolio.Classes(context.Background(), portfolio.NewRequest(j.sys, engine.Counting), total)
	if err != nil {
		return solve.Tally{}, public(err)
	}
	tally := solve.Tally{Total: total, UpToSymmetry: classes, Engine: j.Engine(), Stats: solve.Stats{Units: len(j.units)}}
	if r := j.sys.Refute(); r != nil {
		tally.Reason = r.Reason
	}
	return tally, nil
}
