package solve

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare"
)

// maxParts is the documented limit on the lines of a table.
const maxParts = 1_000_000

var errTableTooLong error = &magicsquare.ProblemError{Field: "by", Reason: "a table is past the limit of 1,000,000 values"}

// A table tallies squares as they are listed, on any number of threads. The zero table is empty.
type table struct {
	lock  sync.Mutex
	parts map[string]Part
}

// add counts so many more squares that have a value, which it may keep.
func (t *table) add(value *big.Int, squares int64) (lines int) {
	key := value.Text(16)
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.parts == nil {
		t.parts = map[string]Part{}
	}
	part, seen := t.parts[key]
	if !seen {
		part = Part{value, new(big.Int)}
		t.parts[key] = part
	}
	part.Total.Add(part.Total, big.NewInt(squares))
	return len(t.parts)
}

func (t *table) sorted() []Part { return slices.SortedFunc(maps.Values(t.parts), compareParts) }

func compareParts(a, b Part) int { return a.Value.Cmp(b.Value) }

// checkParts holds a table to the count that was made apart from it.
func checkParts(parts []Part, whole *big.Int) error {
	all := new(big.Int)
	for _, part := range parts {
		all.Add(all, part.Total)
	}
	if all.Cmp(whole) != 0 {
		return &CrossCheckError{fmt.Sprintf("the parts add up to %v, but the whole count is %v", all, whole)}
	}
	return nil
}
