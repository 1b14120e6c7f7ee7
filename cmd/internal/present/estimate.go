package present

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/solve"
)

// An Estimate is the interval that was reached for a problem's count.
type Estimate struct {
	Problem  magicsquare.Problem
	Interval solve.Interval
	// Precision is the one that was asked for.
	Precision float64
}

type estimateReport struct {
	Order     int          `json:"order"`
	Log10     float64      `json:"log10"`
	Low       float64      `json:"log10_low"`
	High      float64      `json:"log10_high"`
	Kind      string       `json:"kind"`
	Precision float64      `json:"precision"`
	Runs      int          `json:"runs"`
	Published string       `json:"published,omitempty"`
	Engine    solve.Engine `json:"engine"`
	Exact     string       `json:"exact,omitempty"`
}

// WriteJSON writes the estimate as one line, with the interval rounded outwards.
func (e Estimate) WriteJSON(out io.Writer) error {
	problem, i := e.Problem, e.Interval
	const places = 1e8
	report := estimateReport{
		problem.Order, math.Round(i.Log10*places) / places, math.Floor(i.Log10Low*places) / places, math.Ceil(i.Log10High*places) / places,
		problem.Kind.String(), math.Ceil(i.Precision()*places) / places, i.Runs, i.Published, i.Engine, "",
	}
	if i.Exact != nil {
		report.Exact = i.Exact.String()
	}
	return json.NewEncoder(out).Encode(report)
}

// Text returns the estimate in words.
func (e Estimate) Text() string { return strings.Join(e.Lines(), "\n") + "\n" }

// Lines has the estimate itself, and then each remark on it.
func (e Estimate) Lines() (lines []string) {
	if exact := e.Interval.Exact; exact != nil {
		lines = []string{
			fmt.Sprintf("Exactly %s of order %d, up to rotation and reflection", words.Counted(exact, e.Problem.Kind.Adjective()+" square"), e.Problem.Order),
			fmt.Sprintf("There was no need to estimate: the %s engine counted them.", e.Interval.Engine),
		}
	} else {
		lines = e.describeInterval()
	}
	if e.Interval.Published != "" {
		lines = append(lines, "Published: "+e.Interval.Published)
	}
	return lines
}

func (e Estimate) describeInterval() []string {
	problem, i := e.Problem, e.Interval
	// One more digit than the interval's width reaches.
	digits := int(min(max(math.Ceil(-math.Log10(i.Precision()))+1, 2), 6))
	scientific := func(log10 float64, round func(float64) float64) string {
		exponent := int(math.Floor(i.Log10))
		figures := round(math.Pow(10, log10-float64(exponent-digits)))
		if exponent <= digits {
			return fmt.Sprintf("%.*f", digits-exponent, figures/math.Pow10(digits-exponent))
		}
		return fmt.Sprintf("%.*fe%d", digits, figures/math.Pow10(digits), exponent)
	}
	middle, low, high := scientific(i.Log10, math.Round), scientific(i.Log10Low, math.Floor), scientific(i.Log10High, math.Ceil)
	lines := []string{
		fmt.Sprintf("Estimate: about %s %s squares of order %d, up to rotation and reflection", middle, problem.Kind.Adjective(), problem.Order),
		fmt.Sprintf("95%% interval: %s to %s (within %.2g%%, from %d runs)", low, high, math.Ceil(i.Precision()*1e6)/1e4, i.Runs),
	}
	if i.Precision() > e.Precision {
		lines = append(lines, "Time ran out before the precision that was asked for.")
	}
	return lines
}
