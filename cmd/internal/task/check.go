package task

import (
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/property"
)

// Check checks one square or figure. It fills a verdict that it is given, so that a list of millions can reuse one.
func Check(ctx context.Context, v *present.Verdict, rules request.ParsedRules, place present.Place, entry request.Entry) (err error) {
	if rules.Figure != nil {
		problem, cells, err := rules.FitFigure(entry)
		if err != nil {
			return fmt.Errorf("%v: %w", place, err)
		}
		return v.JudgeFigure(place, problem, cells, rules.Consecutive)
	}
	v.Rules, entry.Entry = rules.Fit(entry.Entry)
	v.Want = rules.Total
	v.Judge(place, entry.Square, entry.Exact)
	if v.IsOneOfThe880() {
		v.FrenicleNumber, err = solve.FrenicleNumber(ctx, entry.Square)
	}
	return err
}

// AddProperties gives a verdict those of the entry that [Check] has just judged.
func AddProperties(ctx context.Context, v *present.Verdict, rules request.ParsedRules, entry request.Entry) (err error) {
	var set property.Set
	switch {
	case rules.Figure != nil:
		set, err = property.OfFigure(ctx, *rules.Figure, entry.Cells, entry.Notation)
	case entry.Exact != nil:
		set, err = property.OfExact(ctx, *entry.Exact)
	default:
		set, err = property.Of(ctx, entry.Square, magicsquare.Notation{})
	}
	v.Properties = &set
	return err
}

// CheckCells totals the lines of a square or figure that is being filled in. The verdict is nil while it has a blank.
func CheckCells(ctx context.Context, rules request.ParsedRules, cells request.Cells, wording message.Wording) (present.Margins, *present.Verdict, error) {
	board := present.Board{Order: cells.Order, Figure: rules.Figure, Cells: cells.Numbers, Rules: rules.Rules, Total: rules.Total}
	if cells.HasBlank() {
		return board.Margins(), nil, nil
	}
	puzzle, err := cells.Puzzle()
	if err != nil {
		return present.Margins{}, nil, err
	}
	entry, err := rules.EntryOf(puzzle)
	v := &present.Verdict{Wording: wording}
	if err == nil {
		err = Check(ctx, v, rules, present.Place{}, *entry)
	}
	board.Total = v.Aim()
	return board.Margins(), v, err
}

const (
	// maxSummedUpCells keeps the table of a figure's rotations and reflections small: a star has as many as it has cells.
	maxSummedUpCells = 1000
	// maxCompletedClasses takes about a second to list. A triangle of 12 cells has fewer, and one of 15 has far more.
	maxCompletedClasses = 200_000
)

// CheckList checks as one list the squares that readAll visits, and finds the classes that the list lacks.
// readAll returns how many files it could not read to the end.
func CheckList(ctx context.Context, rules request.ParsedRules, readAll func(visit func(present.Place, request.Entry) error) (int, error)) (_ *present.Summary, err error) {
	if f := rules.Figure; f != nil && f.Len() > maxSummedUpCells {
		return nil, fmt.Errorf("a list of figures is judged up to %s cells, and %v has %s", words.Number(maxSummedUpCells), f, words.Number(f.Len()))
	}
	summary := present.NewSummary(rules.Rules, rules.Figure)
	summary.UnreadFiles, err = readAll(func(place present.Place, entry request.Entry) error {
		if rules.Figure != nil {
			problem, cells, err := rules.FitFigure(entry)
			if err != nil {
				return fmt.Errorf("%v: %w", place, err)
			}
			summary.AddFigure(place, problem, cells)
		} else if entry.Entry = rules.Exactly(entry.Entry); entry.Exact != nil {
			summary.AddExact(place, *entry.Exact, rules.Total)
		} else {
			summary.Add(place, entry.Square)
		}
		return nil
	})
	if err != nil || summary.Problem() == nil {
		return summary, err
	}
	return summary, findMissing(ctx, summary)
}

func findMissing(ctx context.Context, summary *present.Summary) error {
	problem, options := *summary.Problem(), []solve.Option{solve.WithEngine(solve.Search)}
	isOwn := problem.Figure != nil && problem.Figure.Names() != nil
	classes := 0
	for class, err := range solutions(ctx, problem, withOptionIf(!isOwn, solve.UpToSymmetry(), options)...) {
		if err != nil {
			return err
		}
		if classes++; classes > maxCompletedClasses {
			summary.GiveUp()
			break
		}
		if !summary.HasClass(class) {
			summary.Missing = append(summary.Missing, class)
		}
	}
	return nil
}
