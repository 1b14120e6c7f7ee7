package portfolio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/anneal"
	"github.com/magicsquare/magicsquare/solve/internal/engines/construction"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lift"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/engines/linewise"
	"github.com/magicsquare/magicsquare/solve/internal/engines/montecarlo"
	"github.com/magicsquare/magicsquare/solve/internal/engines/partition"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transfer"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform"
	"github.com/magicsquare/magicsquare/solve/internal/engines/unequal"
)

// An Entry is an engine's name, and the way to make it for a query. That must do no work.
type Entry struct {
	Name engine.Name
	New  func(*engine.Query, *grid.System) engine.Engine
	// NeedsSquare means that it is refused any other figure. If not, its grid.System may be nil.
	NeedsSquare bool
}

// List has every engine, the cheapest to start first.
//
// To add one:
//
//  1. Write a package under solve/internal/engines, and list its New here. New is also called with no query,
//     to ask what the engine is. solve/liar_test.go has a whole engine in a few lines.
//  2. Have Supports list the features that it handles, since it is refused all others. The Limit that
//     Supports returns must refuse whatever else it cannot take.
//  3. Meet the interfaces of package engine for its tasks: Counter, Lister, Finder, Prover, Splitter or Sampler.
//     Each puts it among a command's choices for --engine, and a counter or finder is in the tests of every
//     kind too. An engine that walks a tree can leave threads and progress to [engine.Tree].
//  4. If it is a Splitter, describe its method in the comment of package job. If its units give residues,
//     make it a Joiner too.
//  5. Give it a constant in package solve, and describe it in docs/engines.md.
//  6. Run "go run ./testdata/peers auto", to see that the portfolio still chooses well.
var List = []Entry{
	{Name: construction.Name, New: construction.New, NeedsSquare: true},
	{Name: montecarlo.Name, New: montecarlo.New, NeedsSquare: true},
	{Name: lineset.Name, New: lineset.New, NeedsSquare: true},
	{Name: transfer.Name, New: transfer.New, NeedsSquare: true},
	{Name: transform.Name, New: transform.New, NeedsSquare: true},
	{Name: anneal.Name, New: anneal.New},
	{Name: unequal.Name, New: general(unequal.New)},
	{Name: partition.Name, New: general(partition.New)},
	{Name: search.Name, New: general(search.New)},
	{Name: lift.Name, New: general(lift.New)},
	{Name: linewise.Name, New: general(linewise.New)},
	{Name: sat.Name, New: general(sat.New)},
}

// general is for an engine that needs no square grid. It is shown only the model.
func general(newEngine func(*engine.Query) engine.Engine) func(*engine.Query, *grid.System) engine.Engine {
	return func(q *engine.Query, _ *grid.System) engine.Engine { return newEngine(q) }
}

// engines are some that were made for one request.
type engines []engine.Engine

// named returns nil if none has the name.
func (all engines) named(name engine.Name) engine.Engine {
	for _, e := range all {
		if e.Name() == name {
			return e
		}
	}
	return nil
}

func (all engines) has(name engine.Name) bool { return all.named(name) != nil }

func (all engines) without(name engine.Name) engines {
	return slices.DeleteFunc(slices.Clone(all), func(e engine.Engine) bool { return e.Name() == name })
}

// Names returns the engines that can be asked for to do any of some tasks, with sat first and then the most general.
// The engine that only constructs cannot be asked for: the command of that name does so.
func Names(tasks ...engine.Task) (names []engine.Name) {
	for _, entry := range slices.Backward(List) {
		e := entry.New(nil, nil)
		if entry.Name != construction.Name && slices.ContainsFunc(tasks, func(t engine.Task) bool { return t.Does(e) }) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// SplitterOf returns the engine whose units a job's method names, or nil if this release has none.
// If the request is nil, the engine is good for nothing but to show that.
func SplitterOf(method string, r *Request) engine.Splitter {
	for _, entry := range List {
		s, splits := entry.New(nil, nil).(engine.Splitter)
		switch {
		case !splits || s.Method() != method:
		case r == nil:
			return s
		default:
			return entry.New(r.Query(), r.Square).(engine.Splitter)
		}
	}
	return nil
}

// Known returns an error unless the name is "" or can be asked for.
func Known(name engine.Name) error {
	if name == "" {
		return nil
	}
	names := Names(engine.Counting, engine.Listing, engine.Finding, engine.Estimating)
	if slices.Contains(names, name) {
		return nil
	}
	return &engine.Refusal{Engine: name, Reason: "the engines are auto, " + joined(names)}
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
	return &engine.Refusal{Engine: e.Name(), Reason: reason + instead(task)}
}

// instead ends a refusal with the engines that do a task.
func instead(task engine.Task) string { return "; use one of: " + joined(Names(task)) }

func joined(names []engine.Name) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(names), "[]"), " ", ", ")
}
