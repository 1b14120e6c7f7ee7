package present

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/solve"
)

// A Count is the tally of a problem's squares.
type Count struct {
	Problem   shape.Problem
	Tally     solve.Tally
	WithStats bool
	// Consecutive means that only the squares of neighbouring values were counted.
	Consecutive bool
	// By, unless nil, is the table that was asked for.
	By *Table
}

type countReport struct {
	shapeReport
	Kind         string       `json:"kind"`
	Total        string       `json:"total"`
	UpToSymmetry *string      `json:"up_to_symmetry"`
	Engine       solve.Engine `json:"engine"`
	ConfirmedBy  solve.Engine `json:"confirmed_by,omitempty"`
	Reason       string       `json:"reason,omitempty"`
	By           []partReport `json:"by,omitzero"`
	Stats        *statsReport `json:"stats,omitempty"`
}

type statsReport struct {
	Units      int           `json:"units"`
	Symmetries int           `json:"symmetries,omitempty"`
	Depths     []depthReport `json:"depths,omitempty"`
	Digits     []string      `json:"digits,omitempty"`
	Solves     int           `json:"solves,omitempty"`
	Conflicts  int           `json:"conflicts,omitempty"`
}

type depthReport struct {
	Filled  int    `json:"filled"`
	Squares uint64 `json:"squares,string"`
}

// WriteJSON writes the count as one line.
func (c Count) WriteJSON(out io.Writer) error {
	problem, tally := c.Problem, c.Tally
	report := countReport{
		shapeReport: shapeReportOf(problem), Kind: problem.Kind.String(),
		Total: tally.Total.String(), Engine: tally.Engine, ConfirmedBy: tally.ConfirmedBy, Reason: tally.Reason,
	}
	if tally.UpToSymmetry != nil {
		report.UpToSymmetry = new(tally.UpToSymmetry.String())
	}
	if c.By != nil {
		report.By = c.By.reports(problem)
	}
	if s := tally.Stats; c.WithStats {
		report.Stats = &statsReport{Units: s.Units, Symmetries: s.Symmetries, Solves: s.Solves, Conflicts: s.Conflicts}
		for _, d := range s.Depths {
			report.Stats.Depths = append(report.Stats.Depths, depthReport(d))
		}
		for _, patterns := range s.Digits {
			report.Stats.Digits = append(report.Stats.Digits, fmt.Sprint(patterns))
		}
	}
	return json.NewEncoder(out).Encode(report)
}

// Subject says what was counted, to follow the total: "magic squares of order 4".
func (c Count) Subject() string {
	headline := words.Plural(c.Tally.Total, c.Problem.Adjective()+" "+c.Problem.Noun()) + " " + describeProblem(c.Problem)
	if c.Consecutive {
		headline += ", each made of consecutive values"
	}
	return headline
}

// Text returns the count in words.
func (c Count) Text() string {
	problem, tally := c.Problem, c.Tally
	text := words.Big(tally.Total) + " " + c.Subject() + "\n"
	if tally.UpToSymmetry != nil {
		text += words.Big(tally.UpToSymmetry) + " up to rotation and reflection\n"
	}
	if tally.Reason != "" {
		text += "reason: " + tally.Reason + "\n"
	}
	text += "engine: " + string(tally.Engine)
	if tally.ConfirmedBy != "" {
		text += ", confirmed by " + string(tally.ConfirmedBy)
	}
	if text += "\n"; c.WithStats {
		text += describeStats(tally.Stats, problem.Noun())
	}
	if c.By != nil {
		text += c.By.text(problem)
	}
	return text
}

func describeStats(s solve.Stats, noun string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "work: %s", words.Several(s.Units, "unit"))
	if s.Solves > 0 {
		fmt.Fprintf(&text, ", %s, %s", words.Several(s.Solves, "solve"), words.Several(s.Conflicts, "conflict"))
	}
	if s.Symmetries > 1 {
		fmt.Fprintf(&text, "; by symmetry, each %s found stands for %s", noun, words.Number(s.Symmetries))
	}
	if text.WriteString("\n"); len(s.Depths) > 0 {
		fmt.Fprintf(&text, "depth  cells filled  %15s\n", "partial "+noun+"s")
	}
	for depth, d := range s.Depths {
		fmt.Fprintf(&text, "%5d  %12d  %15s\n", depth, d.Filled, words.Big(new(big.Int).SetUint64(d.Squares)))
	}
	if len(s.Digits) > 0 {
		text.WriteString("digits fixed         patterns\n")
	}
	for fixed, patterns := range s.Digits {
		fmt.Fprintf(&text, "%12d  %15s\n", fixed, words.Big(new(big.Int).SetUint64(patterns)))
	}
	return text.String()
}
