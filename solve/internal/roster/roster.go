// Package roster is the list of engines, and finds those that can take a query.
package roster

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/anneal"
	"github.com/magicsquare/magicsquare/solve/internal/engines/construction"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lift"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/engines/linewise"
	"github.com/magicsquare/magicsquare/solve/internal/engines/montecarlo"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transfer"
)

// List has every engine, the cheapest to start first.
var List = []func(*engine.Query) engine.Engine{
	construction.New,
	montecarlo.New,
	lineset.New,
	transfer.New,
	anneal.New,
	search.New,
	lift.New,
	linewise.New,
	sat.New,
}

// All returns each engine, made for no query in particular.
func All() (all []engine.Engine) {
	for _, makeFor := range List {
		all = append(all, makeFor(&engine.Query{System: new(system.System)}))
	}
	return all
}

// Names returns those that can be asked for to do any of some tasks, with the reference first and then the most general.
func Names(tasks ...engine.Task) (names []engine.Name) {
	for _, e := range slices.Backward(All()) {
		if !e.Supports().Unasked && slices.ContainsFunc(tasks, func(t engine.Task) bool { return t.Does(e) }) {
			names = append(names, e.Name())
		}
	}
	return names
}

// Known returns an error unless the name is "" or can be asked for.
func Known(name engine.Name) error {
	names := Names(engine.Counting, engine.Listing, engine.Finding, engine.Estimating)
	if name == "" || slices.Contains(names, name) {
		return nil
	}
	return &engine.Refusal{Engine: name, Reason: "the engines are auto, " + joined(names)}
}

// Able returns the engine that is asked for or, if none is, all that can take the query. It never returns none.
func Able(q *engine.Query) (able []engine.Engine, refusal error) {
	if err := Known(q.Asked); err != nil {
		return nil, err
	}
	narrow := q.Narrowed()
	for _, makeFor := range List {
		// The reference is to check the narrowing too.
		e, its := makeFor(narrow), narrow
		if narrow != q && e.Supports().Reference {
			e, its = makeFor(q), q
		}
		switch {
		case q.Asked != "" && q.Asked != e.Name():
		case !q.Task.Does(e):
			if q.Asked != "" {
				refusal = wrongTask(e, q.Task)
			}
		default:
			if refusal = engine.Refuse(e, its.System); refusal == nil {
				able = append(able, e)
			}
		}
	}
	if len(able) == 0 {
		return nil, refusal
	}
	return able, nil
}

func wrongTask(e engine.Engine, task engine.Task) error {
	reason := "it finds one square, and cannot count or list them"
	switch {
	case task == engine.Splitting:
		reason = "its work cannot be divided into a job"
	case task == engine.Estimating:
		reason = "it makes no estimates"
	case engine.Counting.Does(e):
		reason = "it counts squares without building them"
	case engine.Estimating.Does(e):
		reason = "it only makes estimates"
	}
	return &engine.Refusal{Engine: e.Name(), Reason: reason + Instead(task)}
}

// Instead ends a refusal with the engines that do a task.
func Instead(task engine.Task) string { return "; use one of: " + joined(Names(task)) }

func joined(names []engine.Name) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(names), "[]"), " ", ", ")
}

// WithoutReference leaves the reference engine out, unless there is no other.
func WithoutReference(able []engine.Engine) []engine.Engine {
	if others := slices.DeleteFunc(slices.Clone(able), func(e engine.Engine) bool { return e.Supports().Reference }); len(others) > 0 {
		return others
	}
	return able
}

// Cheapest returns the one of some engines that costs least or, if none can begin, the last.
func Cheapest(able []engine.Engine) engine.Engine {
	able = slices.SortedStableFunc(slices.Values(WithoutReference(able)), func(a, b engine.Engine) int {
		return cmp.Compare(a.Supports().Start, b.Supports().Start)
	})
	best, least := able[len(able)-1], engine.Seconds(math.Inf(1))
	for i, e := range able {
		if least <= e.Supports().Start || i == len(able)-1 && e == best {
			break // no estimate could change the choice
		}
		matters := engine.Range{Least: least, Most: least}
		if i < len(able)-1 {
			matters.Least = min(least, engine.Moment)
		}
		if cost, err := e.Cost(matters); err == nil && cost < least {
			best, least = e, cost
		}
	}
	return best
}

// Choose is Able and then Cheapest.
func Choose(q *engine.Query) (engine.Engine, error) {
	able, err := Able(q)
	if err != nil {
		return nil, err
	}
	return Cheapest(able), nil
}
