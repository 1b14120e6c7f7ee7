package sat

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Proof enumerates the solutions of a formula's clauses, and writes every clause that gophersat learns in DRUP.
//
// Each cube gets a fresh solver. What that learns holds only within the cube, so each clause is written with the
// cube's negation added to it. The solver's final, empty clause thus becomes the negation alone. Once every value
// of a cell has been refuted in this way, the negation of the cube that they divide follows, and in the end the
// empty clause. Blocking clauses are not written, because they belong to the formula that is refuted.
type Proof struct {
	// MaxBytes, unless 0, is the length at which to give up.
	MaxBytes int64

	clauses   gophersat.Formula
	solutions [][]int64
	loop

	mu       sync.Mutex // guards the rest, which a solver may reach even after it is cancelled
	out      *bufio.Writer
	written  int64
	stop     context.CancelCauseFunc
	isClosed bool
}

// ErrLongProof reports a proof that has passed its MaxBytes.
const ErrLongProof = engine.OutOfReach("the proof is out of reach: gophersat has written hundreds of megabytes, and is not done")

// Write returns every solution of a formula, which the proof shows to be all. The formula must be of the query's model, perhaps with more orderings.
func (p *Proof) Write(ctx context.Context, q *engine.Query, formula *encode.Formula, w io.Writer) (_ [][]int64, _ engine.Count, err error) {
	p.Query = q
	if err := checkSize(p.Model); err != nil {
		return nil, engine.Count{}, err
	}
	if p.clauses, err = gophersat.Collect(formula.Clauses()); err != nil {
		return nil, engine.Count{}, err
	}
	ctx, p.stop = context.WithCancelCause(ctx)
	defer p.stop(nil)
	p.out = bufio.NewWriterSize(w, tuning.SATProofBufferBytes)
	defer p.close()
	cells := p.OpenCells()
	if len(cells) == 0 {
		cells = []int{0}
	}
	if err := p.divide(ctx, nil, mostConstrainedNext(p.Model, cells), nil); err != nil {
		return nil, engine.Count{}, cmp.Or(context.Cause(ctx), err)
	}
	count := engine.Count{Units: p.Values.Len(), Solves: p.solves, Conflicts: p.conflicts}
	return p.solutions, count, cmp.Or(context.Cause(ctx), p.out.Flush())
}

// divide refutes a cube by refuting each value of the next cell. Some of its solutions may be known.
func (p *Proof) divide(ctx context.Context, cube []encode.Lit, cells []int, known [][]int64) error {
	for k := range p.Values.Len() {
		value := p.holds(cells[0], p.Values.At(k))
		if err := p.refute(ctx, append(slices.Clip(cube), value), cells[1:], known); err != nil {
			return err
		}
		if len(cube) == 0 {
			p.Progress(Name, k+1, p.Values.Len())
		}
	}
	p.add(negationOf(cube), "0")
	return nil
}

// refute finds the solutions of a cube. A solver slows as it learns, so once one has done
// more work than a fresh one for each value would cost, the cube is divided again.
func (p *Proof) refute(ctx context.Context, cube []encode.Lit, cells []int, known [][]int64) error {
	negation := negationOf(cube)
	solver := gophersat.NewCertifying(p.clauses.With(cube...), func(clause string) { p.add(negation, clause) })
	for _, solution := range known {
		solver.Block(p.literalsOf(solution))
	}
	before := len(p.solutions)
	conflictLimit := p.conflicts + tuning.SATConflictsPerLoad*p.Values.Len()<<(tuning.SATDoublingsPerDepth*(len(cube)-1))
	shouldDivide := false
	err := p.exhaust(ctx, solver, func(solution []int64) (bool, error) {
		if p.solutions = append(p.solutions, solution); len(p.solutions)*p.Cells > encode.MaxExcludedCells {
			return false, engine.OutOfReach("the proof is out of reach: its formula could not exclude so many squares")
		}
		shouldDivide = len(cells) > 0 && p.conflicts > conflictLimit
		return !shouldDivide, nil
	})
	if err == nil && shouldDivide {
		return p.divide(ctx, cube, cells, slices.Concat(known, p.solutions[before:]))
	}
	p.add(negation, "0")
	return err
}

// negationOf returns the negated literals of a cube in DIMACS, as the start of a clause.
func negationOf(cube []encode.Lit) (negation string) {
	for _, lit := range cube {
		negation += fmt.Sprint(-lit, " ")
	}
	return negation
}

func (p *Proof) add(negation, clause string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isClosed {
		return
	}
	n, err := p.out.WriteString(negation + clause + "\n")
	if p.written += int64(n); err != nil {
		p.stop(err)
	} else if p.MaxBytes > 0 && p.written > p.MaxBytes {
		p.stop(ErrLongProof)
	}
}

func (p *Proof) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.isClosed = true
}
