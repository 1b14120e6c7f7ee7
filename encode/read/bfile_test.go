package read_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/encode/read"
)

func TestABFileMayEndItsLinesInAnyWay(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := strings.Join([]string{"# The primes", "1 2", "2 3", "", "3 5", ""}, end)
		if terms, err := read.BFile(strings.NewReader(text)); err != nil || !slices.Equal(terms, []int64{2, 3, 5}) {
			t.Errorf("%q: %v, %v", text, terms, err)
		}
		if _, err := read.BFile(strings.NewReader(text + "4 x")); err == nil || !strings.HasPrefix(err.Error(), "6:") {
			t.Errorf("%q: want an error at line 6, got %v", text, err)
		}
	}
}
