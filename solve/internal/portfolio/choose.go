package portfolio

import (
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
	"github.com/magicsquare/magicsquare/solve/internal/engines/unequal"
)

// Choose returns the engine for a request.
func Choose(r *Request) (engine.Engine, error) {
	able, err := r.able()
	if err != nil {
		return nil, err
	}
	return r.best(able), nil
}

// ChooseFastest is [Choose] for work that no user has asked for by itself, and so is never the defining job.
func ChooseFastest(r *Request) (engine.Engine, error) {
	able, err := r.able()
	if err != nil {
		return nil, err
	}
	return r.fastest(able), nil
}

// ChooseSecond returns the engine that should confirm the count of another.
func ChooseSecond(r *Request, first engine.Name) (engine.Engine, error) {
	again := *r
	again.Asked, again.Confirming = "", true
	able, err := again.able()
	if err != nil {
		return nil, err
	}
	able = slices.DeleteFunc(able, func(e engine.Engine) bool { return !mayConfirm(e) })
	if able = able.without(first); len(able) == 0 {
		return nil, &engine.Refusal{Engine: first, Reason: "no other engine can confirm its count of such a problem"}
	}
	return again.best(able), nil
}

// able returns the engine that is asked for or, if none is, all that can take the request and are worth considering. It never returns none.
func (r *Request) able() (able engines, refusal error) {
	if err := Known(r.Asked); err != nil {
		return nil, err
	}
	narrow := r.Narrowed()
	for _, entry := range List {
		if r.Asked != "" && r.Asked != entry.Name {
			continue
		}
		its := narrow
		if entry.Name == sat.Name {
			its = r // it is to check the narrowing too
		}
		e := entry.New(its.Query(), its.Square)
		if !r.Task.Does(e) {
			if r.runsAlone() {
				return nil, wrongTask(e, r.Task)
			}
			continue
		}
		if entry.NeedsSquare && r.Square == nil {
			refusal = &engine.Refusal{Engine: entry.Name, Reason: "it needs a square"}
			continue
		}
		refusal = engine.Refuse(e, its.Model)
		if refusal != nil && entry.Name == unequal.Name && its.needsUnequal() {
			return nil, refusal
		}
		if refusal == nil && (r.runsAlone() || its.isWorthConsidering(e)) {
			able = append(able, e)
		}
	}
	if able.has(sat.Name) && able.has(search.Name) && narrow.defeatsElimination() {
		return engines{able.named(sat.Name)}, nil
	}
	if len(able) == 0 {
		return nil, refusal
	}
	return able, nil
}

// needsUnequal reports whether only the unequal engine could answer, so that its limit is the one to tell a user of.
func (r *Request) needsUnequal() bool {
	return r.HasOnlyTotalRule() && r.Refutation == nil && !sat.Fits(r.Model)
}

// defeatsElimination reports whether the lines cross so densely that their equations outgrow 64 bits. Only a figure of one's own can do that.
func (r *Request) defeatsElimination() bool {
	if r.Square != nil || r.Refutation != nil || r.isTooOpenToSearch() {
		return false
	}
	e, _ := r.Eliminate()
	return e.Err() != nil
}

// Cost is that of an [engine.Costed], and infinite for an engine that cannot say.
func Cost(e engine.Engine, matters engine.Range) (engine.Seconds, error) {
	if costed, ok := e.(engine.Costed); ok {
		return costed.Cost(matters)
	}
	return engine.Seconds(math.Inf(1)), nil
}

func canBegin(e engine.Engine) bool {
	_, err := Cost(e, engine.Range{Least: math.MaxFloat64}) // any figure will do
	return err == nil
}

func startCost(e engine.Engine) engine.Seconds {
	if slow, ok := e.(engine.SlowStarter); ok {
		return slow.StartCost()
	}
	return 0
}

func secondsOf(tries uint64) engine.Seconds { return engine.Seconds(tries) / engine.TriesPerSecond }

// A Prover shows that puzzles have one solution, all with the same engine.
type Prover struct {
	Entry
}

// ChooseProver takes a request whose task is Finding.
func ChooseProver(r *Request) (Prover, error) {
	if r.runsAlone() && !slices.Contains(Names(engine.Proving), r.Asked) {
		return Prover{}, &engine.Refusal{Engine: r.Asked, Reason: "it cannot prove that a puzzle has one solution" + instead(engine.Proving)}
	}
	able, err := r.able()
	if err != nil {
		return Prover{}, err
	}
	able = slices.DeleteFunc(able, func(e engine.Engine) bool { return !engine.Proving.Does(e) })
	name := withSATAsLastResort(able)[0].Name()
	if !r.mayProvePuzzles(name) {
		return Prover{}, &engine.Refusal{Engine: name, Reason: "its proofs cannot be given a budget, so it makes puzzles only up to order 4"}
	}
	return Prover{List[slices.IndexFunc(List, func(e Entry) bool { return e.Name == name })]}, nil
}

// ProveOnly reports whether it proved, within the budget, that a square of a system is the only one.
func (p Prover) ProveOnly(ctx context.Context, sys system.System, cells []int64, budget uint64) (proved bool, spent uint64, err error) {
	// The system has a square, so there is no refutation to look for.
	r := (&Request{Task: engine.Proving}).of(sys)
	proved, spent, err = p.New(r.Query(), r.Square).(engine.Prover).ProveOnly(ctx, cells, budget)
	return proved, chargeForProof(p.Name, spent, budget), err
}
