// Package figures states a [figure.Problem] as a model, as package grid does for a square. It knows a figure only by its lines.
package figures

import (
	"iter"
	"math/big"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A statement is the [system.System] of a figure: its board, with values and givens.
type statement struct {
	model.Model
	board   *board
	problem system.Problem
	// valuesFault says why no figure can be made of the values, whatever the givens.
	valuesFault string
	// symmetries lists the rotations and reflections when they are first wanted, as a large star has very many.
	symmetries func() [][]int
}

// New validates the problem and states it as a System.
func New(p figure.Problem) (system.System, error) {
	flat, err := Flatten(p)
	if err != nil {
		return nil, err
	}
	return flat.State()
}

func (b *board) State(p system.Problem) (system.System, error) {
	err := p.Validate()
	if err != nil {
		return nil, err
	}
	s := &statement{board: b, problem: p, symmetries: sync.OnceValue(func() [][]int { return slices.Collect(b.figure.Symmetries()) })}
	s.Cells, s.Repeats, s.Sums = b.Len(), p.AllowRepeats, slices.Values(b.sums)
	values := b.problemOf(p).Pool()
	if !p.ListsValues() {
		values, s.valuesFault, err = b.Equations(p).BoundValues()
	}
	if err == nil {
		err = s.setValues(values)
	}
	if err != nil {
		return nil, err
	}
	if err := s.Validate(); err != nil {
		return nil, &magicsquare.ProblemError{Field: "values", Reason: "the values are past the limit: " + err.Error()}
	}
	return s, nil
}

// setValues takes values that include every given.
func (s *statement) setValues(values magicsquare.Values) (err error) {
	// The logarithms leave room for the equation of the longest line that there could be, with its total.
	if !s.problem.Multiplies() {
		s.Scale = model.NewScale(values)
	} else if s.Scale, err = model.NewLogScale(values, 4*s.Cells); err != nil {
		return err
	}
	s.Givens = nil
	for _, g := range s.problem.Givens {
		s.Givens = append(s.Givens, s.GivenOf(g.Cell, g.Value))
	}
	s.Givens = slices.Compact(model.SortedByCell(s.Givens))
	s.stateTotals()
	return nil
}

func (s *statement) Problem() system.Problem { return s.problem }

func (s *statement) AsModel() *model.Model { return &s.Model }

func (s *statement) Name() string { return "every " + s.board.Title(s.problem) }

func (s *statement) Check(cells []int64) error { return s.board.Check(s.problem, cells) }

func (s *statement) WithGivens(givens []model.Given) system.System {
	other := *s
	other.Givens = model.SortedByCell(givens)
	other.problem.Givens = system.GivensOf(&s.Model, other.Givens)
	other.stateTotals()
	return &other
}

// Narrowed drops the values that are too small or too large for any line, and those that do not divide the product.
func (s *statement) Narrowed() system.System {
	if !s.Totals[0].IsKnown || s.UsesAllValues() || s.Fault != "" {
		return s
	}
	kept := s.valuesThatFit()
	losesAGiven := slices.ContainsFunc(s.problem.Givens, func(g figure.Given) bool {
		_, isKept := kept.Index(g.Value)
		return !isKept
	})
	isTooFew := kept.Len() == 0 || kept.Len() < s.Cells && !s.Repeats
	narrow := *s
	if losesAGiven || isTooFew || kept.Len() == s.Values.Len() || narrow.setValues(kept) != nil {
		return s
	}
	if narrow.IsRefuted() {
		return s // an engine may be given only a model that is not, and Refute has passed this one
	}
	return &narrow
}

func (s *statement) valuesThatFit() (kept magicsquare.Values) {
	low, high := s.Top(), int64(0)
	least, most := s.Extremes(s.Cells)
	for line, want := range s.linesWithKnownTotals() {
		if !line.IsColumn {
			others := len(line.Cells) - 1
			low, high = min(low, want-most[others]), max(high, want-least[others])
		}
	}
	first, end := s.IndexesBetween(low, high)
	if !s.Multiplies() {
		return s.ValuesFrom(first, end)
	}
	var values []int64
	for k := first; k < end; k++ {
		if value := s.Values.At(k); new(big.Int).Rem(s.Totals[0].Product, big.NewInt(value)).Sign() == 0 {
			values = append(values, value)
		}
	}
	kept, _ = magicsquare.List(values...) // none is the zero Values
	return kept
}

// linesWithKnownTotals yields those lines, each with what its levels must add up to. It leaves out any line for which that is not whole.
func (s *statement) linesWithKnownTotals() iter.Seq2[figure.Line, int64] {
	return func(yield func(figure.Line, int64) bool) {
		levels := s.LevelQuantity()
		for i, line := range s.board.lines {
			e := levels.Restate(s.board.sums[i])
			if s.Totals[totalOf(line)].IsKnown && len(e.Terms) > 0 && !yield(line, e.Right) {
				return
			}
		}
	}
}
