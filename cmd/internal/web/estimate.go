package web

import (
	"context"
	"fmt"
	"time"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// estimateMinutes is after how long a wider interval will do.
const estimateMinutes = 2

func planEstimate(f form) (plan, error) {
	s, err := f.outline(maxOrder)
	s.terms.Values = ""
	return plan{s.command("estimate", commandLine{"--timeout", fmt.Sprint(estimateMinutes, "m")}), counting, func(ctx context.Context, r *reply) error {
		placed, err := s.problem(request.Problem{})
		if err != nil {
			return err
		}
		brief, cancel := context.WithTimeout(ctx, estimateMinutes*time.Minute)
		defer cancel()
		interval, err := solve.Estimate(brief, placed.Problem, request.UsualPrecision, r.progress()...)
		if err != nil && brief.Err() != nil {
			return refuse("", fmt.Sprintf("the page's limit of %d minutes was too short for an estimate. Run the command below with a longer one", estimateMinutes))
		} else if err != nil {
			return err
		}
		return send(r, textAnswer{present.Estimate{Problem: placed.Problem, Interval: interval, Precision: request.UsualPrecision}.Text()})
	}}, err
}
