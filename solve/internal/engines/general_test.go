package engines

import (
	"errors"
	"go/build"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/modelformula"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/lift"
	"github.com/magicsquare/magicsquare/solve/internal/engines/linewise"
	"github.com/magicsquare/magicsquare/solve/internal/engines/partition"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
)

type newEngine func(*engine.Query) engine.Engine

var counters = map[engine.Name]newEngine{sat.Name: sat.New, search.Name: search.New, lift.Name: lift.New}

// queryOf returns a query for one thread, which knows no more than the figure's model says.
func queryOf(t *testing.T, f figure, task engine.Task) *engine.Query {
	t.Helper()
	m := f.model(t)
	if err := m.Validate(); err != nil {
		t.Fatal(err)
	}
	return &engine.Query{
		Model: m, IsRefuted: m.IsRefuted(), Task: task, Threads: 1, Progress: func(engine.Name, int, int) {}, Check: f.check,
		Presolve: func(givens []model.Given) *model.Model {
			other := *m
			if other.Givens = model.SortedByCell(givens); other.IsRefuted() {
				return nil
			}
			return &other
		},
	}
}

// engineFor returns nil if the engine refuses the figure.
func engineFor(t *testing.T, f figure, makeEngine newEngine, task engine.Task) (engine.Engine, *engine.Query) {
	t.Helper()
	q := queryOf(t, f, task)
	e := makeEngine(q)
	if engine.Refuse(e, q.Model) != nil {
		return nil, q
	}
	return e, q
}

func countOf(t *testing.T, e engine.Engine) engine.Count {
	t.Helper()
	count, err := e.(engine.Counter).Count(t.Context())
	if err != nil {
		t.Fatalf("%s: %v", e.Name(), err)
	}
	return count
}

func listOf(t *testing.T, e engine.Engine) (all [][]int64) {
	t.Helper()
	err := e.(engine.Lister).List(t.Context(), engine.Output{
		Admit: func([]int64) (bool, error) { return true, nil },
		Put:   func(cells []int64) error { all = append(all, cells); return nil },
	})
	if err != nil {
		t.Fatalf("%s: %v", e.Name(), err)
	}
	return all
}

func cnfOf(t *testing.T, f figure, encoding encode.Encoding) string {
	t.Helper()
	formula, err := modelformula.New(f.model(t), string(encoding))
	var file strings.Builder
	if err == nil {
		err = formula.(*encode.Formula).Write(t.Context(), &file, encode.CNF, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// solutionsByClasp has a solver that is not ours find all the models of a figure's CNF.
func solutionsByClasp(t *testing.T, f figure) (all [][]int64) {
	t.Helper()
	if _, err := exec.LookPath("clasp"); err != nil && os.Getenv("MAGICSQUARE_NO_SKIP") == "" {
		t.Skip("needs clasp")
	}
	clasp := exec.CommandContext(t.Context(), "clasp", "--models=0")
	clasp.Stdin = strings.NewReader(cnfOf(t, f, encode.Order))
	output, _ := clasp.Output() // its exit code is never 0
	var cells []int64
	for line := range strings.Lines(string(output)) {
		if !strings.HasPrefix(line, "v ") {
			continue
		}
		for word := range strings.FieldsSeq(line[2:]) {
			switch literal, _ := strconv.Atoi(word); {
			case literal == 0:
				all, cells = append(all, cells), nil
			case literal > 0 && literal <= f.cells*len(f.values):
				cells = append(cells, f.values[(literal-1)%len(f.values)])
			}
		}
	}
	return all
}

// solutionsOfCNF exports a figure, reads the file back and has gophersat find all its models.
func solutionsOfCNF(t *testing.T, f figure, encoding encode.Encoding) (all [][]int64) {
	t.Helper()
	clauses, err := gophersat.Collect(func(yield func(encode.Constraint) bool) {
		for line := range strings.Lines(cnfOf(t, f, encoding)) {
			clause := encode.Constraint{Bound: 1}
			for word := range strings.FieldsSeq(line) {
				if lit, _ := strconv.Atoi(word); lit != 0 {
					clause.Terms = append(clause.Terms, encode.Term{Weight: 1, Lit: encode.Lit(lit)})
				}
			}
			if isClause := line[0] != 'c' && line[0] != 'p'; isClause && !yield(clause) {
				return
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for solver := gophersat.New(clauses); ; {
		answer, err := solver.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if !answer.Satisfiable {
			return all
		}
		var held []encode.Lit
		var cells []int64
		for variable, isTrue := range answer.Assignment[:f.cells*len(f.values)] {
			if isTrue {
				held, cells = append(held, encode.Lit(variable+1)), append(cells, f.values[variable%len(f.values)])
			}
		}
		solver.Block(held)
		all = append(all, cells)
	}
}

func sorted(solutions [][]int64) [][]int64 {
	return slices.SortedFunc(slices.Values(solutions), slices.Compare)
}

// There is one magic hexagon, with 6 rotations and 6 reflections.
func TestTheHexagonHas12Solutions(t *testing.T) {
	mustBeThe12 := func(t *testing.T, f figure, solutions [][]int64) {
		t.Helper()
		if different := slices.CompactFunc(sorted(solutions), slices.Equal); len(solutions) != 12 || len(different) != 12 {
			t.Errorf("%d solutions, of which %d differ; want 12", len(solutions), len(different))
		}
		for _, cells := range solutions {
			if err := f.check(cells); err != nil {
				t.Errorf("%v: %v", cells, err)
			}
		}
	}
	for name, makeEngine := range counters {
		t.Run(string(name), func(t *testing.T) {
			counter, _ := engineFor(t, hexagon(), makeEngine, engine.Counting)
			if count := countOf(t, counter); count.Total.Int64() != 12 || count.Symmetries != 12 {
				t.Errorf("counted %v with %d symmetries, want 12 with 12", count.Total, count.Symmetries)
			}
			if name != sat.Name {
				sumUnknown := figure{cells: 19, values: consecutive(1, 19), lines: hexagonLines()}
				lister, _ := engineFor(t, sumUnknown, makeEngine, engine.Listing)
				mustBeThe12(t, hexagon(), listOf(t, lister))
			}
		})
	}
	t.Run("cnf", func(t *testing.T) {
		mustBeThe12(t, hexagon(), solutionsByClasp(t, hexagon()))
	})
}

// findBy runs an engine's strategies until one comes to a result. ok is false if the engine refuses after all.
func findBy(t *testing.T, e engine.Engine) (cells []int64, ok bool) {
	t.Helper()
	race := &engine.RaceState{Random: rand.New(rand.NewPCG(1, 1)), MaxBudget: math.MaxUint64}
	for _, s := range e.(engine.Finder).Strategies(t.Context(), race) {
		if s.Expected != nil && math.IsInf(s.Expected(), 1) {
			return nil, false
		}
		cells, exhausted, err := s.Run(engine.Budget{Tries: 1 << 30, ToFinish: 1 << 30})
		if err != nil {
			t.Fatalf("%s: %v", s.Name, err)
		}
		if cells != nil || exhausted {
			return cells, true
		}
	}
	t.Fatalf("%s came to no result", e.Name())
	return nil, false
}

func TestRandomFiguresAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	solved := map[engine.Name]int{}
	for seed := range uint64(600) {
		f := randomFigure(seed)
		want := f.bruteForce()
		if f.model(t).IsRefuted() {
			if len(want) > 0 {
				t.Fatalf("seed %d: refuted, but it has %d solutions: %+v", seed, len(want), f)
			}
			continue
		}
		if counter, _ := engineFor(t, f, partition.New, engine.Counting); counter != nil {
			count, err := counter.(engine.Counter).Count(t.Context())
			if _, isRefused := errors.AsType[*engine.Refusal](err); !isRefused && (err != nil || count.Total.Int64() != int64(len(want))) {
				t.Fatalf("seed %d: partition counts %v, %v; want %d: %+v", seed, count.Total, err, len(want), f)
			} else if !isRefused {
				solved[partition.Name] += min(len(want), 1)
			}
		}
		for name, makeEngine := range counters {
			counter, _ := engineFor(t, f, makeEngine, engine.Counting)
			if counter == nil || name == sat.Name && len(want) > 100 {
				continue
			}
			lister, q := engineFor(t, f, makeEngine, engine.Listing)
			q.Sorted = seed%2 == 0
			got := listOf(t, lister)
			if !q.Sorted {
				got = sorted(got)
			}
			if total := countOf(t, counter).Total; total.Int64() != int64(len(want)) || !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("seed %d: %s counts %v and lists %d, want %d: %+v", seed, name, total, len(got), len(want), f)
			}
			finder, _ := engineFor(t, f, makeEngine, engine.Finding)
			if cells, _ := findBy(t, finder); (cells == nil) != (len(want) == 0) || cells != nil && f.check(cells) != nil {
				t.Fatalf("seed %d: %s finds %v, and there are %d: %+v", seed, name, cells, len(want), f)
			}
			solved[name] += min(len(want), 1)
		}
		if encoding := []encode.Encoding{encode.Binary, encode.Order}[seed%2]; len(want) <= 50 {
			if got := sorted(solutionsOfCNF(t, f, encoding)); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("seed %d: the %s CNF has %d solutions, want %d: %+v", seed, encoding, len(got), len(want), f)
			}
		}
	}
	for _, name := range append(slices.Collect(maps.Keys(counters)), partition.Name) {
		if solved[name] < 50 {
			t.Errorf("%s had only %d figures with solutions, which tests too little", name, solved[name])
		}
	}
}

func TestSumsThatCannotBeExactAreRefused(t *testing.T) {
	heavy := plainSum([]int{0, 1, 2}, 1)
	heavy.Terms[0].Coef = 256
	for _, f := range []figure{
		{cells: 4, values: consecutive(1<<56, 4), sums: []model.Equation{heavy}},
		{cells: 4, values: []int64{-1 << 56, 0, 1, 2}, sums: []model.Equation{heavy}},
		{cells: 4, values: []int64{1, 2, 3, 6}, multiply: true, sums: []model.Equation{plainSum([]int{0, 1}, 6)}},
	} {
		if f.model(t).Validate() == nil {
			t.Errorf("%+v was taken", f)
		}
	}
}

func TestLinewiseFindsTheHexagon(t *testing.T) {
	f := hexagon()
	e, _ := engineFor(t, f, linewise.New, engine.Finding)
	if cells, ok := findBy(t, e); !ok || cells == nil || f.check(cells) != nil {
		t.Errorf("it found %v", cells)
	}
	f.sums[0].Terms[0].Coef = 2
	e, _ = engineFor(t, f, linewise.New, engine.Finding)
	if _, ok := findBy(t, e); ok {
		t.Error("it took a sum with a weight")
	}
}

func TestTheGeneralEnginesKnowNoGrid(t *testing.T) {
	for _, folder := range []string{"sat", "search", "lift", "linewise", "partition", "../engine"} {
		p, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range p.Imports {
			if strings.Contains(path, "/internal/grid") || strings.HasSuffix(path, "/magicsquare") {
				t.Errorf("%s imports %s", folder, path)
			}
		}
	}
}
