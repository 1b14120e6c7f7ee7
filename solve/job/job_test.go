package job_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

func must[T *job.Job | []byte | []string | job.Status | solve.Tally](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func finish(t *testing.T, j *job.Job) solve.Tally {
	t.Helper()
	if _, err := j.Work(t.Context(), job.WorkOptions{}); err != nil {
		t.Fatal(err)
	}
	return must(j.Merge())
}

func TestJobsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(120) {
		p, engine := oracle.RandomProblem(seed, 1+int(seed%5)), solve.Search
		if _, err := solve.EngineFor(p, solve.Lineset); err == nil {
			engine = solve.Lineset
		}
		if p.Pool().Len() == p.Order*p.Order && !p.Kind.Includes(magicsquare.Bimagic) && seed%2 == 0 {
			engine = solve.Lift
		}
		if testing.Short() && p.Order == 5 {
			continue
		}
		got := finish(t, must(job.Plan(t.Context(), t.TempDir(), p, job.PlanOptions{Engine: engine, Shards: 3})))
		if want := len(oracle.Squares(p)); got.Total.Int64() != int64(want) {
			t.Errorf("%s counts %v, want %d: %s", engine, got.Total, want, oracle.Describe(p))
		}
	}
}

func TestJobsOfRepeatsProductsAndGroupsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(80) {
		p, dir := oracle.RandomOpenProblem(seed, 1+int(seed%4)), t.TempDir()
		must(job.Plan(t.Context(), dir, p, job.PlanOptions{}))
		got, want := finish(t, must(job.Open(dir))), oracle.Squares(p)
		if got.Total.Int64() != int64(len(want)) || got.UpToSymmetry != nil && got.UpToSymmetry.Int64() != int64(oracle.Classes(p.Order, want)) {
			t.Errorf("counted %v and %v classes, want %d: %s", got.Total, got.UpToSymmetry, len(want), oracle.Describe(p))
		}
		if p.Kind.Includes(magicsquare.MostPerfect) && p.Order == 2 {
			continue // it may have version 4
		}
		isNew := p.AllowRepeats || p.Multiply || p.Groups != nil
		if isNew != bytes.HasPrefix(must(os.ReadFile(filepath.Join(dir, "plan"))), []byte("magicsquare-job 2 ")) {
			t.Errorf("the plan has the wrong version: %s", oracle.Describe(p))
		}
	}
}

func TestManyUnitsAddUpToTheCount(t *testing.T) {
	for text, order := range map[string]int{"1..26": 4, "-900..900:3": 3, "1..12,100..112,1000,2000": 4, "1..900000,2000000": 1} {
		values, _ := magicsquare.ParseValues(text)
		p := magicsquare.Problem{Order: order, Values: values}
		got, want := finish(t, must(job.Plan(t.Context(), t.TempDir(), p, job.PlanOptions{}))), must(solve.Count(t.Context(), p))
		if got.Total.Cmp(want.Total) != 0 || got.Stats.Units < 5 {
			t.Errorf("%s: %v in %d units, want %v", text, got.Total, got.Stats.Units, want.Total)
		}
	}
}

// associative has 8 × 48,544 squares (OEIS A081262).
var associative = magicsquare.Problem{Order: 5, Kind: magicsquare.Associative}

const associativeTotal = 8 * 48_544

func records(dir string) []string { return must(filepath.Glob(filepath.Join(dir, "records", "*"))) }

func TestAKillAtAnyByteNeverChangesTheTotal(t *testing.T) {
	dir := t.TempDir()
	j := must(job.Plan(t.Context(), dir, associative, job.PlanOptions{}))
	finish(t, j)
	whole := must(os.ReadFile(records(dir)[0]))
	for cut := len(whole) - 1; cut > len(whole)-60; cut-- {
		if err := errors.Join(os.RemoveAll(filepath.Join(dir, "records")), os.Mkdir(filepath.Join(dir, "records"), 0o777),
			os.WriteFile(filepath.Join(dir, "records", "killed.log"), whole[:cut], 0o666)); err != nil {
			t.Fatal(err)
		}
		if _, err := j.Merge(); !errors.As(err, new(*job.UnfinishedError)) {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		if got := finish(t, j).Total.Int64(); got != associativeTotal {
			t.Fatalf("cut at %d: %d", cut, got)
		}
	}
}

func TestEveryDamagedByteIsNoticed(t *testing.T) {
	dir := t.TempDir()
	j := must(job.Plan(t.Context(), dir, associative, job.PlanOptions{}))
	finish(t, j)
	for _, path := range []string{records(dir)[0], filepath.Join(dir, "plan")} {
		whole := must(os.ReadFile(path))
		for i := range len(whole) - 1 {
			damaged := bytes.Clone(whole)
			damaged[i] ^= 1
			if err := os.WriteFile(path, damaged, 0o666); err != nil {
				t.Fatal(err)
			}
			reopened, err := job.Open(dir)
			if err == nil {
				_, err = reopened.Merge()
			}
			if err == nil || errors.As(err, new(*job.UnfinishedError)) {
				t.Fatalf("byte %d of %s: %v", i, path, err)
			}
		}
		if err := os.WriteFile(path, whole, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFilesMayBeSavedWithAByteOrderMark(t *testing.T) {
	for _, as := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		dir := t.TempDir()
		finish(t, must(job.Plan(t.Context(), dir, associative, job.PlanOptions{})))
		for _, path := range append(records(dir), filepath.Join(dir, "plan")) {
			text := bytes.ReplaceAll(must(os.ReadFile(path)), []byte("\n"), []byte("\r\n"))
			if err := os.WriteFile(path, must(as.NewEncoder().Bytes(text)), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got := must(must(job.Open(dir)).Merge()).Total.Int64(); got != associativeTotal {
			t.Errorf("%v: %d", as, got)
		}
	}
}

func TestWorkersMayOverlapAndBeCancelled(t *testing.T) {
	j := must(job.Plan(t.Context(), t.TempDir(), associative, job.PlanOptions{Shards: 2}))
	var workers sync.WaitGroup
	for i := range 4 {
		workers.Go(func() {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			_, err := j.Work(ctx, job.WorkOptions{Shard: new(0), Progress: func(solve.Progress) {
				if i == 0 {
					cancel()
				}
			}})
			if err != nil && i > 0 {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	if left := must(j.Status()).ShardsLeft.String(); left != "1" {
		t.Errorf("shards %s are left", left)
	}
	if got := finish(t, j).Total.Int64(); got != associativeTotal {
		t.Error(got)
	}
}

// Every release must finish these folders, which were left half done.
func TestStoredJobsCanBeFinished(t *testing.T) {
	for name, classes := range map[string]int64{"associative5": 48_544, "centre1": 4_365_792, "digits-franklin8": 1_105_920} {
		j := must(job.Open(copyOfStored(t, "version1/"+name)))
		before := must(j.Status())
		if w, err := j.Work(t.Context(), job.WorkOptions{Recheck: 1}); err != nil || w.Fresh == 0 || w.Rechecked == 0 || w.Rechecked != before.Done {
			t.Fatalf("%s: %+v, %v", name, w, err)
		}
		if got := must(j.Merge()).UpToSymmetry.Int64(); got != classes {
			t.Errorf("%s: %d, want %d", name, got, classes)
		}
	}
}
