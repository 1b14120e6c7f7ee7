package job_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// A release planned each of these jobs in two shards, and did the first. Its records are
// counted again, since a unit that came to mean something else could leave the total right.
func TestStoredUnitsKeepTheirMeaning(t *testing.T) {
	for name, engine := range map[string]solve.Engine{
		"version1/cells-givens":         solve.Search,
		"version1/cells-pool":           solve.Search,
		"version1/cells-pool-any-sum":   solve.Search,
		"version1/cells-pool-symmetric": solve.Search,
		// Transposing keeps the givens, so one cross stands for two.
		"version1/rows-diagonal":      solve.Lineset,
		"version1/rows-antidiagonal":  solve.Lineset,
		"version1/rows-semi-diagonal": solve.Lineset,
		// The pivot is not the first given.
		"version1/rows-off-diagonal": solve.Lineset,
		"version1/rows-semi":         solve.Lineset,
		// No two givens share a line, so only their order settles the pivot.
		"version1/rows-tied-pivots": solve.Lineset,
		"version1/digits-givens":    solve.Lift,
		// Commit 6b480e3 planned these.
		"version2/cells-repeats":          solve.Search,
		"version2/cells-groups":           solve.Search,
		"version2/cells-product":          solve.Search,
		"version2/cells-multiply-repeats": solve.Search,
		"version2/digits-groups":          solve.Lift,
		// Odd and even orders have periods of their own.
		"version6/residues-associative4": solve.Transform,
		"version6/residues-associative5": solve.Transform,
		"version6/residues-bordered5":    solve.Transform,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := must(job.Open(copyOfStored(t, name)))
			if testing.Short() && j.Problem().Order == 5 {
				t.Skip("takes seconds")
			}
			before, err := j.Status()
			if err != nil || before.Fault != nil || before.ShardsLeft.String() != "1" || j.Engine() != engine {
				t.Fatalf("%s engine, %+v, %v", j.Engine(), before, err)
			}
			worked, err := j.Work(t.Context(), job.WorkOptions{Recheck: 1})
			if want := (job.Worked{Fresh: before.Units - before.Done, Rechecked: before.Done}); err != nil || worked != want {
				t.Fatalf("%+v, want %+v (%v)", worked, want, err)
			}
			got, err := j.Merge()
			if want := countWithout(t, engine, j.Problem()); err != nil || want == 0 || got.Total.Int64() != want {
				t.Errorf("%v squares, want %d (%v)", got.Total, want, err)
			}
		})
	}
}

// copyOfStored returns a folder that a test may write in.
func copyOfStored(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("../../testdata/jobs", name))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// countWithout uses brute force where that is quick, and otherwise the other engine.
func countWithout(t *testing.T, engine solve.Engine, problem magicsquare.Problem) int64 {
	t.Helper()
	if problem.Order < 5 {
		return int64(len(oracle.Squares(problem)))
	}
	other := solve.Search
	if engine == solve.Search {
		other = solve.Lineset
	}
	tally, err := solve.Count(t.Context(), problem, solve.WithEngine(other))
	if err != nil {
		t.Fatal(err)
	}
	return tally.Total.Int64()
}

// Commit 6b480e3 planned these with no units, as it took most-perfect squares to need an order of 4k whatever the values.
func TestAStoredZeroStandsOnlyWhereItIsTrue(t *testing.T) {
	for _, name := range []string{"version1/most-perfect6-pool", "version2/most-perfect6-repeats"} {
		if _, err := job.Open(copyOfStored(t, name)); err == nil || !strings.Contains(err.Error(), "plan the job again") {
			t.Errorf("%s: %v", name, err)
		}
	}
	// The 0 of the values 1..36 is published, in OEIS A051235.
	tally, err := must(job.Open(copyOfStored(t, "version1/most-perfect6"))).Merge()
	if err != nil || tally.Total.Sign() != 0 || !strings.Contains(tally.Reason, "evenly spaced values") {
		t.Errorf("%+v, %v", tally, err)
	}
}

func TestAJobOfMostPerfectOrder6CountsItsSquares(t *testing.T) {
	values, _ := magicsquare.Range(0, 4, 1)
	problem := magicsquare.Problem{Order: 6, Kind: magicsquare.MostPerfect, Values: values, AllowRepeats: true}
	dir := t.TempDir()
	j := must(job.Plan(t.Context(), dir, problem, job.PlanOptions{}))
	if plan := string(must(os.ReadFile(filepath.Join(dir, "plan")))); !strings.HasPrefix(plan, "magicsquare-job 4 ") {
		t.Errorf("an earlier release would take this plan, and count nothing: %.20s", plan)
	}
	if got, want := finish(t, j).Total.Int64(), len(oracle.Squares(problem)); got != int64(want) || want == 0 {
		t.Errorf("%d squares, want %d", got, want)
	}
}
