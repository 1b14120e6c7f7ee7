package job

import (
	"errors"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

// Each record in turn is written again with a wrong residue and a right checksum, as a faulty processor would leave it.
func TestTheSpareBitsCatchASpoiltUnit(t *testing.T) {
	// These are from OEIS A081262. The count of order 4 is small enough for one prime.
	for order, published := range map[int]int64{4: 48, 5: 48_544} {
		spoilEachUnit(t, order, published)
	}
}

func spoilEachUnit(t *testing.T, order int, published int64) {
	t.Helper()
	dir := t.TempDir()
	j, err := Plan(t.Context(), dir, magicsquare.Problem{Order: order, Kind: magicsquare.Associative}, PlanOptions{Engine: solve.Transform})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := j.Work(t.Context(), WorkOptions{}); err != nil {
		t.Fatal(err)
	}
	if tally, err := j.Merge(); err != nil || tally.UpToSymmetry.Int64() != published || j.version != versionWithResidues {
		t.Fatalf("version %d: %+v, %v", j.version, tally, err)
	}
	logs, _ := filepath.Glob(filepath.Join(dir, recordsDir, "*"))
	text, err := os.ReadFile(logs[0])
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(strings.Lines(string(text)))
	for i, line := range lines {
		spoilt, _ := parseRecord(line)
		spoilt.count ^= 1 << (i % 31)
		if err := os.WriteFile(logs[0], []byte(strings.Replace(string(text), line, spoilt.line(), 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		tally, err := j.Merge()
		if _, isCaught := errors.AsType[*solve.CrossCheckError](err); !isCaught || !errors.Is(err, ErrSomeUnitIsWrong) {
			t.Errorf("with %q, the total is %v (%v)", spoilt.line(), tally.Total, err)
		}
	}
	last, _ := parseRecord(lines[len(lines)-1])
	if _, err := j.Work(t.Context(), WorkOptions{Recheck: 1}); err == nil || !strings.Contains(err.Error(), last.unit) {
		t.Errorf("a recheck should name the unit %s: %v", last.unit, err)
	}
}

func TestAnEstimateSavesAPrimeAtOrder7(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	j, err := Plan(t.Context(), t.TempDir(), magicsquare.Problem{Order: 7, Kind: magicsquare.Associative}, PlanOptions{})
	if err != nil {
		t.Fatal(err)
	}
	primes := map[string]bool{}
	for _, u := range j.units {
		_, prime, _ := strings.Cut(u.Name, "/")
		primes[prime] = true
	}
	published := big.NewInt(8 * 1_125_154_039_419_854_784) // OEIS A081262
	isExpected := j.Expected.Least.Sign() > 0 && j.Expected.Least.Cmp(published) < 0 && published.Cmp(j.Expected.Most) < 0
	if j.Engine() != solve.Transform || len(primes) != 2 || !isExpected {
		t.Errorf("the %s engine expects %+v, with the primes %v", j.Engine(), j.Expected, primes)
	}
}
