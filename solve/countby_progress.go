package solve

import (
	"cmp"
	"time"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

const (
	// tableSteps is the Total that the counts of a table report between them.
	tableSteps = 1_000_000
	// sampledParts is how many parts of a table have their cost estimated. Each estimate takes some time.
	sampledParts = 4
	// moment is the cost below which a whole count is too brief for its share to matter.
	moment engine.Seconds = 0.05
)

// A tableProgress reports the many counts of a table as one piece of work, which never goes back.
type tableProgress struct {
	report func(Progress)
	// latest names the first engine throughout, since a front end takes a new name for new work.
	latest Progress
}

// between returns the report for a count that takes the work from one share of it to another.
func (t *tableProgress) between(from, to float64) func(Progress) {
	return func(p Progress) {
		if p.IsBudget {
			t.report(p) // a listing is searching for its first square, and nothing says how long that will take
			return
		}
		if t.latest.Engine == "" {
			t.latest = Progress{Engine: p.Engine, Total: tableSteps}
		}
		if p.Expected > 0 && from == 0 && to > 0 {
			whole := min(p.Expected.Seconds()/to, float64(longestForecast))
			t.report(Progress{Engine: t.latest.Engine, Done: t.latest.Done, Total: tableSteps, Expected: time.Duration(whole) * time.Second})
		}
		if p.Expected > 0 {
			return
		}
		t.reach(from + (to-from)*float64(p.Done)/float64(max(p.Total, 1)))
	}
}

// reach reports that a share of the work is done. Work that has needed no engine so far goes by the name of Search.
func (t *tableProgress) reach(share float64) {
	t.latest = Progress{Engine: cmp.Or(t.latest.Engine, Search), Done: max(t.latest.Done, int(share*tableSteps)), Total: tableSteps}
	t.report(t.latest)
}

// shareOfWhole estimates how much of a table's work is the count of the whole. That can be from a
// thirtieth to a half, as the parts have less symmetry to save them work.
func (s settings) shareOfWhole(problem system.Problem, d division) float64 {
	const unknown = 0.5
	whole := s.costOf(problem, engine.Range{Least: moment, Most: day})
	if isWorthKnowing := moment < whole && whole < day; !isWorthKnowing || len(d.values) == 0 {
		return unknown
	}
	var parts engine.Seconds
	for i := range sampledParts {
		value := d.values[(2*i+1)*len(d.values)/(2*sampledParts)]
		parts += s.costOf(d.problemOf(value), engine.Range{Most: day}) * engine.Seconds(len(d.values)) / sampledParts
	}
	return float64(whole / (whole + parts))
}

// costOf returns 0 for a count that needs no search, or that cannot begin.
func (s settings) costOf(problem system.Problem, matters engine.Range) engine.Seconds {
	q, err := s.request(problem, engine.Counting)
	if err != nil || q.Refutation != nil {
		return 0
	}
	e, err := portfolio.Choose(q)
	if err != nil {
		return 0
	}
	cost, _ := portfolio.Cost(e, matters) // the count itself will give the error
	return min(cost, day)
}
