package encode

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
)

// MaxExcludedCells is as many as the squares of [Options.Excluded] may have in all.
const MaxExcludedCells = 20_000_000

// An ExclusionError says why one of [Options.Excluded] cannot be.
type ExclusionError struct {
	// Index is its place in the list, from 0.
	Index  int
	Reason string
}

func (e *ExclusionError) Error() string {
	return fmt.Sprintf("square %d cannot be excluded: %s", e.Index+1, e.Reason)
}

// exclude takes each square in the form in which the formula has it.
func (f *Formula) exclude(squares []magicsquare.Square, upToSymmetry bool) error {
	f.excludedAt = make(map[string]int, len(squares))
	for i, square := range squares {
		if (i+1)*f.model.Cells > MaxExcludedCells {
			return &ExclusionError{i, "the list is past the limit of 20,000,000 cells"}
		}
		if err := f.square.Problem.Check(square); err != nil {
			return &ExclusionError{i, "it is not of the problem: " + err.Error()}
		}
		same := "it is square %d again"
		if upToSymmetry {
			square, same = square.Frenicle(), same+", up to rotation and reflection"
		}
		if err := f.admits(square); err != nil {
			if earlier, isRepeat := f.excludedAt[square.String()]; isRepeat {
				err = fmt.Errorf(same, earlier+1)
			}
			return &ExclusionError{i, err.Error()}
		}
		f.excluded, f.excludedAt[square.String()] = append(f.excluded, square), i
	}
	return nil
}

// admits returns an error unless an answer to the problem meets the options too.
func (f *Formula) admits(square magicsquare.Square) error {
	for _, a := range f.model.Orderings {
		if low, high := f.square.Position(a.Low), f.square.Position(a.High); square.At(low.Row, low.Col) >= square.At(high.Row, high.Col) {
			return fmt.Errorf("%v does not hold less than %v", low, high)
		}
	}
	if len(f.excluded) == 0 {
		return nil
	}
	if earlier, isExcluded := f.excludedAt[square.String()]; isExcluded {
		return fmt.Errorf("the square is number %d of those that are excluded", earlier+1)
	}
	return nil
}

func (f *Formula) blockExcluded(e *emitter) {
	for _, square := range f.excluded {
		for cell, value := range square.Cells() {
			e.add(1, -f.Holds(f.square.Position(cell), value))
		}
		if e.clause(); e.stopped {
			return
		}
	}
}
