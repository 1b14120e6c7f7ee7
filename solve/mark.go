package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// A Marking compares what a pupil wrote with the puzzle. Whether a finished answer is magic is for the checker to say.
type Marking struct {
	Changed []Change
	// Empty has the cells that were left blank, in reading order.
	Empty []magicsquare.Cell
	// RightSoFar says whether an answer with empty cells can be finished. It is nil if there are none, or that could not be settled.
	RightSoFar *bool
	// Mistakes has the cells that differ from the solution, if it cannot be finished and the puzzle has just one.
	Mistakes []magicsquare.Given
	// Reason says why it cannot be finished.
	Reason string
}

// A Change is a given, and what was written in its place.
type Change struct {
	magicsquare.Given
	Written int64
}

// Mark compares the cells that were written with a puzzle. It takes the options of [Complete].
func Mark(ctx context.Context, puzzle magicsquare.Problem, written []magicsquare.Given, options ...Option) (m Marking, _ error) {
	if err := puzzle.Validate(); err != nil {
		return m, err
	}
	writtenAt := make(map[magicsquare.Cell]int64, len(written))
	for _, g := range written {
		writtenAt[g.Cell] = g.Value
	}
	for _, g := range puzzle.Givens {
		if value, filled := writtenAt[g.Cell]; filled && value != g.Value {
			m.Changed = append(m.Changed, Change{g, value})
		}
	}
	for i := range puzzle.Order * puzzle.Order {
		cell := magicsquare.Cell{Row: i / puzzle.Order, Col: i % puzzle.Order}
		if _, filled := writtenAt[cell]; !filled {
			m.Empty = append(m.Empty, cell)
		}
	}
	switch {
	case len(m.Empty) == 0:
		return m, nil
	case len(m.Changed) > 0:
		m.RightSoFar, m.Reason = new(false), "a given was changed"
		return m, nil
	}
	err := m.tryFinishing(ctx, puzzle, written, options)
	if _, gaveUp := errors.AsType[*OutOfReachError](err); gaveUp {
		err = nil
	}
	// Complete answers as best it can when a deadline passes, but a mark must not depend on the clock.
	return m, cmp.Or(err, ctx.Err())
}

// tryFinishing asks whether the written cells can be completed. If they cannot, it finds the mistakes.
func (m *Marking) tryFinishing(ctx context.Context, puzzle magicsquare.Problem, written []magicsquare.Given, options []Option) error {
	partial := puzzle
	partial.Givens = slices.Concat(written, slices.DeleteFunc(slices.Clone(puzzle.Givens), func(g magicsquare.Given) bool { return !slices.Contains(m.Empty, g.Cell) }))
	if invalid := partial.Validate(); invalid != nil {
		m.RightSoFar, m.Reason = new(false), strings.Replace(invalid.Error(), "the given ", "the ", 1)
	} else if c, err := Complete(ctx, partial, options...); err != nil {
		return err
	} else if m.RightSoFar = new(c.Status != None); c.Status == None {
		_, m.Reason, _ = strings.Cut(c.Reason, ": ")
		m.Reason = strings.Replace(m.Reason, "the givens in", "the numbers in", 1)
	}
	if *m.RightSoFar {
		return nil
	}
	c, err := Complete(ctx, puzzle, options...)
	for _, g := range written {
		if c.Status == Unique && c.Notation.Spell(c.Square.At(g.Row, g.Col)) != puzzle.Notation.Spell(g.Value) {
			m.Mistakes = append(m.Mistakes, g)
		}
	}
	return err
}
