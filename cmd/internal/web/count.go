package web

import (
	"context"
	"math/big"
	"net/http"
	"strings"
	"time"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

type progressAnswer struct {
	// Progress is from 0 to 1. It starts again with each part of a table.
	Progress float64 `json:"progress"`
}

// progress says that the work has begun, and returns options that report on it ten times a second.
func (r *reply) progress() []solve.Option {
	var last time.Time
	report := func(p solve.Progress) {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			// If the page has gone, the context says so.
			_, _ = send(r, progressAnswer{float64(p.Done) / float64(max(p.Total, 1))}), http.NewResponseController(r.w).Flush()
		}
	}
	report(solve.Progress{})
	return []solve.Option{solve.WithProgress(report), solve.WithThreads(r.threads)}
}

type countAnswer struct {
	Total   string `json:"total"`
	Classes string `json:"classes,omitempty"`
	// What follows the total, in a sentence.
	What string `json:"what"`
	// Reason says why the total is 0, or why the classes are left out.
	Reason string       `json:"reason,omitempty"`
	Engine solve.Engine `json:"engine"`
	Bars   []bar        `json:"bars,omitempty"`
}

type bar struct {
	Value string `json:"value"`
	Total string `json:"total"`
	// Share is of the longest.
	Share float64 `json:"share"`
}

func planCount(f form) (plan, error) {
	s, err := f.statement(f.isOn("keep"))
	if err != nil {
		return plan{}, err
	}
	var table *present.Table
	if f.text("by") != "" {
		table = new(present.Table)
		if table.Cell, err = request.ParseBy(f.text("by")); err != nil {
			return plan{}, refuse("by", err.Error())
		}
	}
	lane := counting
	if s.terms.AllowRepeats && s.order >= 5 {
		lane = tabling
	}
	return plan{s.command("count", commandLine{}.with("by", f.text("by"))), lane, func(ctx context.Context, r *reply) error {
		placed, err := s.problem(request.Problem{})
		c := present.Count{Problem: placed.Problem, By: table}
		if err == nil && table != nil {
			c.Tally, table.Parts, err = solve.CountBy(ctx, c.Problem, table.Cell, r.progress()...)
		} else if err == nil {
			c.Tally, err = solve.Count(ctx, c.Problem, r.progress()...)
		}
		if err != nil {
			return err
		}
		return send(r, answerOf(c))
	}}, nil
}

func answerOf(c present.Count) countAnswer {
	answer := countAnswer{Reason: sentence(c.Tally.Reason), Engine: c.Tally.Engine}
	if answer.Total, answer.What, _ = strings.Cut(c.Headline(), " "); c.Tally.UpToSymmetry != nil {
		answer.Classes = words.Big(c.Tally.UpToSymmetry)
	}
	if c.Tally.OnlyTotal != nil {
		answer.Reason = sentence("only the total is given: " + c.Tally.OnlyTotal.Reason)
	}
	if c.By == nil {
		return answer
	}
	longest := big.NewInt(1)
	for _, part := range c.By.Parts {
		if part.Total.Cmp(longest) > 0 {
			longest = part.Total
		}
	}
	for _, part := range c.By.Parts {
		share, _ := new(big.Rat).SetFrac(part.Total, longest).Float64()
		answer.Bars = append(answer.Bars, bar{c.By.Label(c.Problem, part), words.Big(part.Total), share})
	}
	return answer
}
