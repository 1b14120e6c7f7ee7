package read_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
)

// samples is a folder of other people's files, which are not part of the repository.
var samples = os.Getenv("MAGICSQUARE_SAMPLES")

func TestOtherPeoplesFiles(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(samples, "EXPECTED.tsv"))
	if err != nil {
		t.Skip("MAGICSQUARE_SAMPLES names no folder with an EXPECTED.tsv")
	}
	tsv := csv.NewReader(strings.NewReader(string(table)))
	tsv.Comma, tsv.LazyQuotes = '\t', true
	records, err := tsv.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records[1:] {
		text, err := os.ReadFile(filepath.Join(samples, record[0]))
		if err != nil {
			t.Fatal(err)
		}
		var verdicts []string
		for entry, err := range read.Squares(strings.NewReader(string(text)), read.Options{}) {
			switch kinds := magicsquare.Check(entry.Square).Kinds; {
			case err != nil:
				verdicts = append(verdicts, "input error")
			case slices.Contains(kinds, magicsquare.Magic):
				verdicts = append(verdicts, "magic")
			case len(kinds) > 0:
				verdicts = append(verdicts, "semi-magic only")
			default:
				verdicts = append(verdicts, "not magic")
			}
		}
		if got := strings.Join(verdicts, "|"); got != record[3] {
			t.Errorf("%s: %s, want %s", record[0], got, record[3])
		}
	}
}
