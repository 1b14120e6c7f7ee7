package engine

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A Splitter divides a count into units that can be stored, and done by any later release.
type Splitter interface {
	Costed
	// Method names what the units mean, and so must change if that ever does.
	Method() string
	// Split returns [OutOfReach] if the count would take longer than most.
	Split(ctx context.Context, most Seconds) (Division, error)
	// Resume returns a way for each thread to get a counter of units.
	Resume(Branching) (func(context.Context) UnitCounter, error)
}

// A Division is a count in units.
type Division struct {
	Branching
	Units []Unit
	Cost  Seconds
	// Memory is 0 unless the units need much of it.
	Memory Memory
	// Expected is for a [Joiner], and has every total that can be right.
	Expected *Interval
}

// A Joiner is a splitter whose units give residues, which cannot just be added up.
type Joiner interface {
	Splitter
	// Join takes the result of each unit. It returns the total, or a [*WrongResidue].
	Join(d Division, results []uint64) (*big.Int, error)
}

// An Interval includes both of its ends.
type Interval struct {
	Least *big.Int `json:"least"`
	Most  *big.Int `json:"most"`
}

// HasEnds reports whether an interval that was read from a file is all there.
func (i *Interval) HasEnds() bool { return i != nil && i.Least != nil && i.Most != nil }

// A WrongResidue says that the units give a total that was not expected. Almost surely, one of them is wrong.
type WrongResidue struct {
	Total    *big.Int
	Expected Interval
}

func (w *WrongResidue) Error() string {
	return fmt.Sprintf("the units together give %v, but the total was expected to be from %v to %v", w.Total, w.Expected.Least, w.Expected.Most)
}

// Unwrap makes it a [Disagreement].
func (w *WrongResidue) Unwrap() error { return Disagreement(w.Error()) }

// A Branching is how a search goes down its tree. The count of a unit depends on it, as well as on the problem.
type Branching struct {
	// Cells are the free cells, in order.
	Cells []int
	// Only solutions that meet the orderings are counted.
	Orderings []model.Ordering
}

// A Unit adds its count, times its weight, to the total.
type Unit struct {
	Name   string
	Weight uint64
}

// A UnitCounter counts the unit with a name.
type UnitCounter func(name string) (uint64, error)

// CountNothing is what Resume returns for a model that is refuted.
func CountNothing(context.Context) UnitCounter {
	return func(string) (uint64, error) { return 0, nil }
}

// Misfit is the error for a name that is no unit's.
func Misfit(name string) error {
	return fmt.Errorf("the unit %.60q does not fit the plan's problem", name)
}

// ErrVastUnit is for a weight or a count that is past 64 bits.
var ErrVastUnit = errors.New("a unit stands for more squares than a job can record")

// ErrTooLong is what Split returns for a count that no job can do.
const ErrTooLong = OutOfReach("it would take too long")
