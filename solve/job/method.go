package job

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// divide has an engine split the count into units, and returns a plan that lacks only its number of shards.
func divide(ctx context.Context, sys system.System, asked solve.Engine) (plan, error) {
	q := portfolio.NewRequest(sys, engine.Splitting)
	if asked != solve.Auto {
		q.Asked = engine.Name(asked)
	}
	e, err := portfolio.ChooseFastest(q)
	if err != nil {
		return plan{}, public(err)
	}
	s := e.(engine.Splitter)
	const secondsPerDay = 24 * 60 * 60
	d, err := s.Split(ctx, MaxDays*secondsPerDay)
	p := plan{definition: definition{Problem: storedProblemOf(sys), Method: s.Method()}, units: d.Units, version: versionOf(sys)}
	for _, cell := range d.Cells {
		row, col := p.Problem.place(cell)
		p.Cells = append(p.Cells, [2]int{row, col})
	}
	for _, o := range d.Orderings {
		lowRow, lowCol := p.Problem.place(o.Low)
		highRow, highCol := p.Problem.place(o.High)
		p.Less = append(p.Less, [4]int{lowRow, lowCol, highRow, highCol})
	}
	p.Seconds, p.Memory, p.Expected = math.Ceil(float64(d.Cost)), d.Memory, d.Expected
	if _, joins := s.(engine.Joiner); joins {
		p.version = versionWithResidues
	}
	return p, public(err)
}

// public turns an engine's error into one of package solve's.
func public(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return &solve.EngineError{Engine: solve.Engine(refusal.Engine), Reason: refusal.Reason}
	}
	if wrong, ok := errors.AsType[*engine.WrongResidue](err); ok {
		return fmt.Errorf("%w: %w", &solve.CrossCheckError{Reason: wrong.Error()}, ErrSomeUnitIsWrong)
	}
	if errors.Is(err, engine.ErrTooLong) {
		return &solve.OutOfReachError{Reason: "the job is out of reach: a job may take ten core years, and this would take more. More givens make a smaller part, and count says how long one would take"}
	}
	return err
}

// total joins the results of all the units.
func (j *Job) total(results []result) (*big.Int, error) {
	counts := make([]uint64, len(results))
	for i, r := range results {
		counts[i] = r.count
	}
	if joiner, joins := portfolio.SplitterOf(j.Method, portfolio.NewRequest(j.sys, engine.Splitting)).(engine.Joiner); joins {
		if err := engine.Refuse(joiner, j.sys.AsModel()); err != nil {
			return nil, err
		}
		return joiner.Join(engine.Division{Units: j.units, Expected: j.Expected}, counts)
	}
	total := new(big.Int)
	for i, count := range counts {
		part := new(big.Int).SetUint64(count)
		total.Add(total, part.Mul(part, new(big.Int).SetUint64(j.units[i].Weight)))
	}
	return total, nil
}

// counters returns a way for each thread to get a counter of the job's units.
func (j *Job) counters() (func(context.Context) engine.UnitCounter, error) {
	q := portfolio.NewRequest(j.sys, engine.Splitting)
	s := portfolio.SplitterOf(j.Method, q)
	if err := engine.Refuse(s, j.sys.AsModel()); err != nil {
		return nil, err
	}
	number := j.plan.Problem.cellAt
	var branching engine.Branching
	for _, c := range j.Cells {
		branching.Cells = append(branching.Cells, number(c[0], c[1]))
	}
	for _, l := range j.Less {
		branching.Orderings = append(branching.Orderings, model.Ordering{Low: number(l[0], l[1]), High: number(l[2], l[3])})
	}
	return s.Resume(branching)
}
