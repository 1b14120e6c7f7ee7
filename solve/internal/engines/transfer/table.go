package transfer

import (
	"math/bits"
	"unsafe"

	"github.com/magicsquare/magicsquare/internal/memory"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// runtimeStep is how much the Go runtime takes from the system at a time.
const runtimeStep = 64 << 20

// allocate returns so many empty entries, or an error if the process may not have them.
func allocate(entries int) ([]entry, error) {
	if bytes := int64(entries) * int64(unsafe.Sizeof(entry{})); bytes >= tuning.TransferLargeAllocation {
		if err := memory.Check(bytes + runtimeStep); err != nil {
			return nil, engine.OutOfReach("the count is out of reach: the transfer engine's next table " + err.Error() +
				". The search engine needs little memory, but may be far slower")
		}
	}
	return make([]entry, entries), nil
}

// An entry is a state, and the number of partial squares that have it. That is 0 for an empty slot.
type entry struct {
	state, count uint64
}

// A table is a hash table with open addressing, which keeps its memory from one use to the next.
type table struct {
	slots []entry
	used  int
	shift int
	// err, once set, says that a count has passed 64 bits or that memory has run out. The entries are then of no use.
	err error
}

// reset empties the table, and sizes it for about room entries. It always has some free slots, so that a probe ends.
func (t *table) reset(room int) {
	size := 1 << bits.Len(uint(tuning.TransferSlotsPerState*room+8))
	if size > cap(t.slots) {
		larger, err := allocate(size)
		if err != nil {
			t.err = err
			return
		}
		t.slots = larger
	} else {
		t.slots = t.slots[:size]
		clear(t.slots)
	}
	t.used, t.shift = 0, bits.LeadingZeros64(uint64(size-1))
}

func (t *table) slot(state uint64) *entry {
	for i := state * 0x9e3779b97f4a7c15 >> t.shift; ; i = (i + 1) & uint64(len(t.slots)-1) {
		if e := &t.slots[i]; e.count == 0 || e.state == state {
			return e
		}
	}
}

func (t *table) add(state, count uint64) {
	e := t.slot(state)
	if e.count != 0 {
		if e.count += count; e.count < count {
			t.err = errTooMany
		}
		return
	}
	*e = entry{state, count}
	if t.used++; 4*t.used > tuning.TransferMaxQuartersFull*len(t.slots) {
		t.grow()
	}
}

// grow doubles the slots. If there is no memory for that, it drops the entries, so that add still finds a free slot.
func (t *table) grow() {
	larger, err := allocate(2 * len(t.slots))
	if err != nil {
		t.reset(0)
		t.err = err
		return
	}
	old := t.slots
	t.slots, t.shift = larger, t.shift-1
	for _, e := range old {
		if e.count != 0 {
			*t.slot(e.state) = e
		}
	}
}

// entries returns those that are in use. It writes them over an old list, if that is long enough.
func (t *table) entries(old []entry) (all []entry, err error) {
	if t.used > cap(old) {
		if old, err = allocate(t.used + t.used/tuning.TransferSpareDivisor); err != nil {
			return nil, err
		}
	}
	all = old[:0]
	for _, e := range t.slots {
		if e.count != 0 {
			all = append(all, e)
		}
	}
	return all, nil
}
