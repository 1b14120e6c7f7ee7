package task

import (
	"context"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/solve"
)

// Check checks one square. It fills a verdict that it is given, so that a list of millions can reuse one.
func Check(ctx context.Context, v *present.Verdict, rules request.ParsedRules, place present.Place, entry read.Entry) (err error) {
	v.Rules, entry = rules.Fit(entry)
	v.Want = rules.Total
	v.Judge(place, entry.Square, entry.Exact)
	if v.IsOneOfThe880() {
		v.FrenicleNumber, err = solve.FrenicleNumber(ctx, entry.Square)
	}
	return err
}

// CheckCells totals the lines of a square that is being filled in. The verdict is nil while it has a blank.
func CheckCells(ctx context.Context, rules request.ParsedRules, cells request.Cells, wording message.Wording) (present.Margins, *present.Verdict, error) {
	board := present.Board{Order: cells.Order, Cells: cells.Numbers, Rules: rules.Rules, Total: rules.Total}
	if cells.HasBlank() {
		return board.Margins(), nil, nil
	}
	puzzle, err := cells.Puzzle()
	if err != nil {
		return present.Margins{}, nil, err
	}
	entry, _ := request.Finished(puzzle)
	v := &present.Verdict{Wording: wording}
	err = Check(ctx, v, rules, present.Place{}, entry)
	board.Total = v.Aim()
	return board.Margins(), v, err
}

// CheckList checks as one list the squares that readAll visits, and finds the classes that the list lacks.
// readAll returns how many files it could not read to the end.
func CheckList(ctx context.Context, rules request.ParsedRules, readAll func(visit func(present.Place, read.Entry) error) (int, error)) (_ *present.Summary, err error) {
	summary := present.NewSummary(rules.Rules)
	summary.UnreadFiles, err = readAll(func(place present.Place, entry read.Entry) error {
		if entry = rules.Exactly(entry); entry.Exact != nil {
			summary.AddExact(place, *entry.Exact, rules.Total)
		} else {
			summary.Add(place, entry.Square)
		}
		return nil
	})
	problem, canEnumerate := summary.Problem()
	if err != nil || !canEnumerate {
		return summary, err
	}
	for class, err := range solve.All(ctx, problem, solve.WithEngine(solve.Search), solve.UpToSymmetry()) {
		if err != nil {
			return summary, err
		}
		if !summary.HasClass(class) {
			summary.Missing = append(summary.Missing, class)
		}
	}
	return summary, nil
}
