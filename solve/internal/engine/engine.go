// Package engine says what an engine is: a name, what it supports and what it costs,
// and any of a counter, a lister, a finder, a splitter and a sampler.
package engine

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A Name is what users call an engine.
type Name string

// An Engine is made for one [Query], and keeps what it works out about it. Making one costs nothing.
type Engine interface {
	Name() Name
	Supports() Support
	// Cost estimates the query's task on one core, the same on every machine. It is
	// infinite if the problem is past all reach, and an error if the engine cannot begin.
	Cost(matters Range) (Seconds, error)
}

// Seconds are CPU time.
type Seconds float64

// Moment is too short to be worth a better estimate, or another engine.
const Moment Seconds = 0.02

// A Range has the costs that make a difference to whoever asks. For one outside it,
// any figure on the same side will do, which spares most of the work of estimating.
type Range struct {
	Least, Most Seconds
}

// Support lists what an engine handles. Whatever is not listed is refused, so a new
// family or feature reaches no engine until one opts in.
type Support struct {
	Families kinds.Families
	Features system.Features
	// Limit, unless empty, is a reason of the engine's own to refuse this query.
	Limit string
	// Start is about what it takes even to estimate this query's cost, if that is more than a moment.
	Start Seconds
	// Reference marks the engine that the others are checked against. It is used when it is
	// asked for or no other will do, and on a small problem it does not trust a refutation.
	Reference bool
	// Unasked means that it is only ever chosen, and cannot be asked for.
	Unasked bool
}

// Refuse returns nil if the engine can take the system, and otherwise a [*Refusal].
func Refuse(e Engine, sys *system.System) error {
	s := e.Supports()
	if s.Limit != "" {
		return &Refusal{e.Name(), s.Limit}
	}
	if unhandled := sys.Families &^ s.Families; unhandled != 0 {
		return &Refusal{e.Name(), "it does not handle " + unhandled.String()}
	}
	if unhandled := sys.Features() &^ s.Features; unhandled != 0 {
		return &Refusal{e.Name(), "it does not handle " + unhandled.String()}
	}
	return nil
}

// A Counter counts squares.
type Counter interface {
	Engine
	Count(ctx context.Context) (Count, error)
}

// A Count is a total, and where the work went.
type Count struct {
	Total *big.Int
	// Units is the number of parts, and Symmetries how many squares each one found stands for.
	Units, Symmetries int
	Depths            []Depth
	// Digits has the number of nodes with no digit fixed, with one, and so on.
	Digits            []uint64
	Solves, Conflicts int
}

// A Depth says how many partial squares had so many cells filled.
type Depth struct {
	Filled  int
	Squares uint64
}

// A Lister lists squares, in an order that threads do not change.
type Lister interface {
	Engine
	List(ctx context.Context, out Output) error
}

// An Output takes a lister's squares, in two steps so that the first can be done in parallel.
type Output struct {
	// Admit checks some cells. The square has order 0 if it is not wanted. Any goroutine may call it.
	Admit func(cells []int64) (magicsquare.Square, error)
	// Put takes the admitted squares in order, until it returns an error.
	Put func(magicsquare.Square) error
}

// Offer is Admit and then Put.
func (o Output) Offer(cells []int64) error {
	square, err := o.Admit(cells)
	if err != nil || square.Order() == 0 {
		return err
	}
	return o.Put(square)
}

// ErrEnough is how a caller stops a lister.
var ErrEnough = errors.New("no more squares are wanted")

// A Refusal says that an engine cannot honour the whole of a query.
type Refusal struct {
	Engine Name
	Reason string
}

func (r *Refusal) Error() string {
	return fmt.Sprintf("the %s engine cannot do this: %s", r.Engine, r.Reason)
}

// A Disagreement says that two independent ways to an answer differ.
type Disagreement string

func (d Disagreement) Error() string { return string(d) }

// OutOfReach says why there is no answer.
type OutOfReach string

func (o OutOfReach) Error() string { return string(o) }
