// Package gophersat is the only place that calls the gophersat solver. Version
// 1.4.0 gives wrong answers through several of its calls, so this package keeps
// to the one path that is sound: load everything with ParsePBConstrs, then
// alternate Solve with AppendClause of a plain clause.
//
// It must not come to use these:
//
//   - CountModels and Enumerate repeat assignments.
//   - CuttingPlanes reports satisfiable formulas as unsatisfiable.
//   - AppendClause of a weighted or cardinality constraint, ParseCardConstrs
//     and ParseOPB each miss some contradictions.
//   - Assume forgets unit constraints: use a fresh Solver for each cube.
//   - Problem.CNF drops weights and bounds.
package gophersat

import (
	"cmp"
	"context"
	"fmt"

	"github.com/crillab/gophersat/solver"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// turn is held round every call into gophersat, which learns clauses in a
// package-level buffer: two solvers at once miscount or panic. It is a channel
// so that waiting for it can be cancelled.
var turn = make(chan struct{}, 1)

// A Solver finds the satisfying assignments of one formula. It is for one goroutine at a time.
type Solver struct {
	formula Formula
	inner   *solver.Solver
	blocked [][]solver.Lit
	// learnt, unless nil, is told each clause that the solver learns.
	learnt func(clause string)
	err    error // once set, inner may still be running and must not be touched
}

// New returns a solver for the formula, which it does not change.
func New(formula Formula) *Solver { return &Solver{formula: formula} }

// NewCertifying is New for a formula that is all clauses. It hands on each clause that is learnt, in DIMACS: each
// follows by unit propagation from the formula, the blocking clauses and those before it. learnt
// is called on another goroutine while Solve runs, and for a moment after one that is cancelled.
func NewCertifying(formula Formula, learnt func(clause string)) *Solver {
	return &Solver{formula: formula, learnt: learnt}
}

// certify returns a function that waits until every clause has been handed on.
func (s *Solver) certify() (wait func()) {
	clauses, done := make(chan string, tuning.SATQueuedClauses), make(chan struct{})
	s.inner.Certified, s.inner.CertChan = true, clauses
	go func() {
		defer close(done)
		for clause := range clauses {
			s.learnt(clause)
		}
	}()
	return func() {
		close(clauses)
		<-done
	}
}

// Block rules out every assignment in which all the literals are true.
func (s *Solver) Block(lits []encode.Lit) {
	clause := make([]solver.Lit, len(lits))
	for i, lit := range lits {
		// AppendClause accepts an unknown variable, and Solve then panics.
		if lit == 0 || int(max(lit, -lit)) > s.formula.variables {
			s.err = fmt.Errorf("gophersat: the formula has no variable %d", lit)
			return
		}
		clause[i] = solver.IntToLit(int32(-lit))
	}
	s.blocked = append(s.blocked, clause)
}

// An Answer is the outcome of one call of Solve.
type Answer struct {
	Satisfiable bool
	// Assignment[v-1] is the value of variable v.
	Assignment []bool
	Conflicts  int
}

// Solve looks for an assignment that has not been blocked. On cancellation it returns
// at once, gophersat stops soon after, and the Solver is of no more use.
func (s *Solver) Solve(ctx context.Context) (Answer, error) {
	if s.err == nil {
		s.err = ctx.Err()
	}
	if s.err != nil {
		return Answer{}, s.err
	}
	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return Answer{}, ctx.Err()
	}
	var answer Answer
	blocked, done := s.blocked, make(chan error, 1)
	s.blocked = nil
	go func() {
		done <- exclusively(func() { answer = s.solve(ctx, blocked) })
	}()
	select {
	case fault := <-done:
		s.err = cmp.Or(ctx.Err(), fault)
		return answer, s.err
	case <-ctx.Done():
		s.err = ctx.Err()
		return Answer{}, s.err
	}
}

// exclusively runs a call for which the turn has been taken, and gives it up.
func exclusively(call func()) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("gophersat failed: %v", fault)
		}
		<-turn
	}()
	call()
	return nil
}

func (s *Solver) solve(ctx context.Context, blocked [][]solver.Lit) Answer {
	if s.inner == nil {
		problem := s.formula.load()
		if problem.Status == solver.Unsat {
			// Such a solver has no tables, and AppendClause would panic.
			return Answer{}
		}
		s.inner = solver.New(problem)
		prepareToInterrupt(s.inner)
	}
	if s.learnt != nil {
		defer s.certify()()
	}
	if inner := s.inner; s.formula.variables > maxUninterrupted {
		defer context.AfterFunc(ctx, func() { interrupt(inner) })()
	}
	for _, clause := range blocked {
		s.inner.AppendClause(solver.NewClause(clause))
	}
	before := s.inner.Stats.NbConflicts
	answer := Answer{Satisfiable: s.inner.Solve() == solver.Sat}
	answer.Conflicts = s.inner.Stats.NbConflicts - before
	if answer.Satisfiable {
		answer.Assignment = s.inner.Model()
	}
	return answer
}
