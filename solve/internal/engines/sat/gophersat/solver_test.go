package gophersat

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare/encode"
)

func atLeast(bound int64, lits ...encode.Lit) encode.Constraint {
	c := encode.Constraint{Bound: bound}
	for _, lit := range lits {
		c.Terms = append(c.Terms, encode.Term{Weight: 1, Lit: lit})
	}
	return c
}

func clause(lits ...encode.Lit) encode.Constraint { return atLeast(1, lits...) }

func formulaOf(t *testing.T, constraints ...encode.Constraint) Formula {
	t.Helper()
	f, err := Collect(slices.Values(constraints))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func countModels(ctx context.Context, f Formula) (int, error) {
	s := New(f)
	for models := 0; ; models++ {
		answer, err := s.Solve(ctx)
		if err != nil || !answer.Satisfiable {
			return models, err
		}
		lits := make([]encode.Lit, f.variables)
		for v := range lits {
			if lits[v] = encode.Lit(v + 1); !answer.Assignment[v] {
				lits[v] = -lits[v]
			}
		}
		s.Block(lits)
	}
}

// Each of these gets a wrong answer from one of the calls that the package avoids.
func TestFormulasThatFoolOtherCalls(t *testing.T) {
	for name, c := range map[string]struct {
		formula Formula
		models  int
	}{
		"CountModels":      {formulaOf(t, clause(-3, 2, 5), clause(-2, -3)), 20},
		"ParseCardConstrs": {formulaOf(t, clause(1), clause(-2), clause(-3), atLeast(2, 1, 2, 3)), 0},
		"ParseOPB":         {formulaOf(t, clause(1), clause(-1), clause(2, 3)), 0},
		"AppendClause":     {formulaOf(t, clause(-1, -2), atLeast(2, 1, 2)), 0},
		"Assume":           {formulaOf(t, clause(1), clause(-1, 2), clause(3, 4)).With(-2), 0},
		"the empty clause": {formulaOf(t, clause(), clause(1, 2)), 0},
	} {
		if got, err := countModels(t.Context(), c.formula); got != c.models || err != nil {
			t.Errorf("%s: %d models, %v; want %d", name, got, err, c.models)
		}
	}
}

func randomConstraints(rng *rand.Rand, variables int) []encode.Constraint {
	all := []encode.Constraint{atLeast(0, encode.Lit(variables))}
	for range 1 + rng.IntN(5) {
		c, total, heaviest := encode.Constraint{Relation: encode.Relation(rng.IntN(3))}, int64(0), 1+rng.Int64N(2)*7
		for _, v := range rng.Perm(variables)[:1+rng.IntN(variables)] {
			term := encode.Term{Weight: 1 + rng.Int64N(heaviest), Lit: encode.Lit((v + 1) * (1 - 2*rng.IntN(2)))}
			c.Terms, total = append(c.Terms, term), total+term.Weight
		}
		c.Bound = rng.Int64N(total + 1)
		all = append(all, c)
	}
	return all
}

func satisfies(assignment int, c encode.Constraint) bool {
	sum := int64(0)
	for _, t := range c.Terms {
		if assignment>>(max(t.Lit, -t.Lit)-1)&1 == 1 == (t.Lit > 0) {
			sum += t.Weight
		}
	}
	return sum == c.Bound || c.Relation == encode.AtLeast && sum > c.Bound || c.Relation == encode.AtMost && sum < c.Bound
}

// Several goroutines count at once, and each formula twice: gophersat shares a
// buffer between solvers, and overwrites the weights that it is given.
func TestModelCountsMatchBruteForce(t *testing.T) {
	const variables = 8
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			rng := rand.New(rand.NewPCG(seed, 0))
			for range 150 {
				constraints, want := randomConstraints(rng, variables), 0
				for assignment := range 1 << variables {
					if !slices.ContainsFunc(constraints, func(c encode.Constraint) bool { return !satisfies(assignment, c) }) {
						want++
					}
				}
				f, _ := Collect(slices.Values(constraints))
				for range 2 {
					if got, err := countModels(t.Context(), f); got != want || err != nil {
						t.Errorf("%v: %d models, %v; want %d", constraints, got, err, want)
					}
				}
			}
		})
	}
	group.Wait()
}

func TestBlockingAnUnknownVariableIsAnError(t *testing.T) {
	s := New(formulaOf(t, clause(1, 2)))
	s.Block([]encode.Lit{1, 9})
	if _, err := s.Solve(t.Context()); err == nil {
		t.Error("no error")
	}
}

func TestWeightsPast30BitsAreRefused(t *testing.T) {
	heavy := encode.Constraint{Terms: []encode.Term{{Weight: 1 << 30, Lit: 1}, {Weight: 1, Lit: 2}}, Bound: 1 << 30}
	if _, err := Collect(slices.Values([]encode.Constraint{heavy})); err == nil {
		t.Error("no error")
	}
}

func TestWaitingForTheTurnHonoursTheContext(t *testing.T) {
	turn <- struct{}{}
	defer func() { <-turn }()
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := New(formulaOf(t, clause(1))).Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicBecomesAnErrorAndGivesUpTheTurn(t *testing.T) {
	turn <- struct{}{}
	if err := exclusively(func() { panic("fault") }); err == nil || len(turn) != 0 {
		t.Errorf("got %v, with the turn taken %d times", err, len(turn))
	}
}

func TestACancelledSolveGivesUpTheTurn(t *testing.T) {
	// No solver refutes 20 pigeons in 19 holes by resolution in a lifetime.
	const holes = 19
	var pigeonholes []encode.Constraint
	for pigeon := range encode.Lit(holes + 1) {
		var somewhere []encode.Lit
		for hole := range encode.Lit(holes) {
			somewhere = append(somewhere, pigeon*holes+hole+1)
			for other := range pigeon {
				pigeonholes = append(pigeonholes, clause(-(pigeon*holes+hole+1), -(other*holes+hole+1)))
			}
		}
		pigeonholes = append(pigeonholes, clause(somewhere...))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := New(formulaOf(t, pigeonholes...)).Solve(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	if answer, err := New(formulaOf(t, clause(1))).Solve(t.Context()); err != nil || !answer.Satisfiable {
		t.Errorf("got %v, %v", answer, err)
	}
}
