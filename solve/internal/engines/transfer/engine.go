// Package transfer counts magic and semi-magic squares with repeats, without building them.
//
// With repeats, the filled cells affect the rest only by what they add to each line. So
// partial squares with the same sums are kept as one state, with a count. The top half is
// filled from above and the bottom half from below, a cell at a time, and each state of the one
// is then matched with the state of the other that completes every line.
package transfer

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "transfer"

type solver struct {
	*grid.System
	query *engine.Query
	// keepsComplement is the model's KeepsComplement, which is worked out only once.
	keepsComplement func() bool
}

// New returns the engine, which counts.
func New(q *engine.Query, sys *grid.System) engine.Engine {
	return &solver{sys, q, sync.OnceValue(func() bool { return sys.KeepsComplement() })}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Limit: s.WhyNotAmong(kinds.Lines), Features: model.HasGivens | model.HasRepeats}
	if !s.Repeats {
		support.Limit = "it counts only squares with repeats"
	}
	return support
}

// sums returns the line sums to count, in levels.
func (s *solver) sums() (first, last int64) {
	if s.SumKnown {
		return s.Sum, s.Sum
	}
	return 0, int64(s.Order) * s.Top()
}

// multiplicity returns how many times the count for a line sum goes into the total. If complementing the values is
// a symmetry, a sum and its complement have the same count, so the lower is counted twice and the higher is skipped.
func (s *solver) multiplicity(sum int64) uint64 {
	switch most := int64(s.Order) * s.Top(); {
	case s.SumKnown || 2*sum == most || !s.keepsComplement():
		return 1
	case 2*sum < most:
		return 2
	default:
		return 0
	}
}

func (s *solver) Cost(engine.Range) (engine.Seconds, error) {
	first, last := s.sums()
	if s.query.IsRefuted {
		return 0, nil
	}
	tooLarge := &engine.Refusal{Engine: Name, Reason: "the sums of the lines can come out in more ways than it has room for"}
	// A state is one word, with a field for each column, each diagonal and the current row.
	stateBits := (s.Order + 3) * max(bits.Len64(uint64(last)), 1)
	if stateBits > 64 || last > tuning.TransferMaxStates {
		return 0, tooLarge
	}
	moves := 0.0
	for sum := first; sum <= last; sum++ {
		if s.multiplicity(sum) == 0 {
			continue
		}
		states := s.predictedStates(sum)
		if moves += states * float64(min(int64(s.Values.Len()), sum+1)) * float64(s.Order); states > tuning.TransferMaxStates {
			return 0, tooLarge
		}
	}
	return engine.Seconds(moves * tuning.TransferSecondsPerMove), nil
}

// predictedStates estimates the number of states when half of the rows are filled, from how far each line's sum
// can range there.
func (s *solver) predictedStates(sum int64) float64 {
	n := float64(s.Order)
	sum = min(sum, int64(s.Order)*s.Top()-sum)
	width := min(float64(sum), n/2*float64(s.Top())) + 1
	columns := 1.0 // the ways to share half of the total among them
	for k := 1.0; k < n; k++ {
		columns *= (float64(sum)*n/2 + k) / k
	}
	states := min(columns, math.Pow(width, n-1))
	if s.Families.Has(kinds.Diagonals) {
		states *= width * width / tuning.TransferDiagonalDivisor
	}
	return min(states, math.Pow(float64(s.Values.Len()), float64(s.Cells-len(s.Givens))/2)) + 1
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	if _, err := s.Cost(engine.Range{}); err != nil {
		return engine.Count{}, err
	}
	first, last := s.sums()
	total, w := new(big.Int), newWorker(s.System)
	// One sum may take many seconds, so each of its cells is a part of the progress.
	done, parts := 0, int(last-first+1)*s.Cells
	w.afterCell = func() {
		done++
		s.query.Progress(Name, done, parts)
	}
	for sum := first; sum <= last; sum++ {
		if times := s.multiplicity(sum); times > 0 {
			squares, err := w.count(ctx, sum)
			if err != nil {
				return engine.Count{}, err
			}
			total.Add(total, squares.Mul(squares, new(big.Int).SetUint64(times)))
		}
		done = int(sum-first+1) * s.Cells
		s.query.Progress(Name, done, parts)
	}
	return engine.Count{Total: total, Units: int(last - first + 1)}, nil
}
