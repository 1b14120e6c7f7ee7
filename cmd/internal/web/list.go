package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// onAPage is how many squares are shown at once.
const onAPage = 12

type listAnswer struct {
	// First is the place of the first square, from 1.
	First   int        `json:"first"`
	Squares [][]string `json:"squares"`
	HasMore bool       `json:"more"`
}

// A listing is some of a problem's squares, in their order.
type listing struct {
	statement
	upToSymmetry bool
}

func planList(f form) (plan, error) {
	s, err := f.statement(f.isOn("keep"))
	l := listing{s, f.isOn("up-to-symmetry")}
	if err != nil {
		return plan{}, err
	}
	if f.isOn("format") {
		return l.planDownload(f)
	}
	page, err := f.number("page", 1, 1, maxListed/onAPage)
	return plan{s.command("list", l.flags(page*onAPage)), searching, func(ctx context.Context, r *reply) error {
		answer, seen := listAnswer{First: (page-1)*onAPage + 1, Squares: [][]string{}}, 0
		err := l.each(ctx, page*onAPage+1, func(diagram picture.Diagram) error {
			if seen++; seen > page*onAPage {
				answer.HasMore = page < maxListed/onAPage
			} else if seen >= answer.First {
				answer.Squares = append(answer.Squares, cellsOf(diagram))
			}
			return nil
		})
		if _, ranOut := errors.AsType[*solve.OutOfReachError](err); err != nil && (!ranOut || len(answer.Squares) == 0) {
			return err
		}
		return send(r, answer)
	}}, err
}

func (l listing) flags(limit int) commandLine {
	return commandLine{}.withIf(l.upToSymmetry, "up-to-symmetry").with("limit", strconv.Itoa(limit))
}

func (l listing) planDownload(f form) (plan, error) {
	d, badFormat := f.download("squares")
	most := min(maxListed, maxListedCells/max(l.order*l.order, 1))
	if d.format == present.SVG {
		most = min(most, picture.MaxCells/(l.order*l.order))
	}
	limit, err := f.number("limit", min(most, 10_000), 1, most)
	return plan{l.command("list", d.flags(l.flags(limit))), searching, func(ctx context.Context, r *reply) error {
		var diagrams []picture.Diagram
		err := l.each(ctx, limit+1, func(f picture.Diagram) error { diagrams = append(diagrams, f); return nil })
		switch {
		case err != nil:
			return err
		case len(diagrams) == 0:
			return refuse("", "there are no such squares")
		case len(diagrams) > limit:
			d.name, diagrams = fmt.Sprintf("first-%d-%s", limit, d.name), diagrams[:limit]
		}
		return d.write(r, diagrams...)
	}}, cmp.Or(badFormat, err)
}

func (l listing) each(ctx context.Context, limit int, visit func(picture.Diagram) error) error {
	placed, err := l.problem(request.Problem{})
	if err != nil {
		return err
	}
	options := []solve.Option{solve.WithThreads(1)}
	// Search has the same squares in the same order, and no lock to wait for.
	if l.order <= 4 {
		if engine, _ := solve.EngineFor(placed.Problem, solve.Auto); engine == solve.SAT {
			options = append(options, solve.WithEngine(solve.Search))
		}
	}
	if l.upToSymmetry {
		options = append(options, solve.UpToSymmetry())
	}
	for square, err := range solve.All(ctx, placed.Problem, options...) {
		if err == nil {
			err = visit(picture.Diagram{Square: square, Givens: placed.Givens, Notation: placed.Notation})
		}
		if limit--; err != nil || limit == 0 {
			return err
		}
	}
	return nil
}
