package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/words"
	"github.com/magicsquare/magicsquare/solve"
)

type countReport struct {
	Order        int          `json:"order"`
	Kind         string       `json:"kind"`
	Total        string       `json:"total"`
	UpToSymmetry *string      `json:"up_to_symmetry"`
	Engine       solve.Engine `json:"engine"`
	ConfirmedBy  solve.Engine `json:"confirmed_by,omitempty"`
	Reason       string       `json:"reason,omitempty"`
	Stats        *statsReport `json:"stats,omitempty"`
}

type statsReport struct {
	Units      int           `json:"units"`
	Symmetries int           `json:"symmetries,omitempty"`
	Depths     []depthReport `json:"depths,omitempty"`
	Solves     int           `json:"solves,omitempty"`
	Conflicts  int           `json:"conflicts,omitempty"`
}

type depthReport struct {
	Filled  int    `json:"filled"`
	Squares uint64 `json:"squares,string"`
}

func printCount(out io.Writer, problem magicsquare.Problem, tally solve.Tally, asJSON, withStats bool) error {
	if !asJSON {
		text := describeCount(problem, tally)
		if withStats {
			text += describeStats(tally.Stats)
		}
		return show(out, text)
	}
	report := countReport{
		Order: problem.Order, Kind: problem.Kind.String(),
		Total: tally.Total.String(), Engine: tally.Engine, ConfirmedBy: tally.ConfirmedBy, Reason: tally.Reason,
	}
	if tally.UpToSymmetry != nil {
		report.UpToSymmetry = new(tally.UpToSymmetry.String())
	}
	if s := tally.Stats; withStats {
		report.Stats = &statsReport{Units: s.Units, Symmetries: s.Symmetries, Solves: s.Solves, Conflicts: s.Conflicts}
		for _, d := range s.Depths {
			report.Stats.Depths = append(report.Stats.Depths, depthReport(d))
		}
	}
	return json.NewEncoder(out).Encode(report)
}

func describeCount(problem magicsquare.Problem, tally solve.Tally) string {
	text := words.Counted(tally.Total, problem.Kind.Adjective()+" square") + " " + describeProblem(problem) + "\n"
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
	return text + "\n"
}

// describeProblem says all but the kind: "of order 3, with sum 30".
func describeProblem(problem magicsquare.Problem) string {
	var with []string
	if values := problem.Values.String(); len(values) > 40 {
		with = append(with, words.Several(problem.Values.Len(), "value"))
	} else if values != "" {
		with = append(with, "values "+values)
	}
	if problem.Sum != nil {
		with = append(with, fmt.Sprintf("sum %d", *problem.Sum))
	}
	if len(problem.Givens) > 0 {
		with = append(with, words.Several(len(problem.Givens), "given"))
	}
	if len(with) == 0 {
		return fmt.Sprintf("of order %d", problem.Order)
	}
	return fmt.Sprintf("of order %d, with %s", problem.Order, words.List(with))
}

func describeStats(s solve.Stats) string {
	var text strings.Builder
	fmt.Fprintf(&text, "work: %s", words.Several(s.Units, "unit"))
	if s.Solves > 0 {
		fmt.Fprintf(&text, ", %s, %s", words.Several(s.Solves, "solve"), words.Several(s.Conflicts, "conflict"))
	}
	if s.Symmetries > 1 {
		fmt.Fprintf(&text, "; by symmetry, each square found stands for %s", words.Number(s.Symmetries))
	}
	if text.WriteString("\n"); len(s.Depths) > 0 {
		text.WriteString("depth  cells filled  partial squares\n")
	}
	for depth, d := range s.Depths {
		fmt.Fprintf(&text, "%5d  %12d  %15s\n", depth, d.Filled, words.Big(new(big.Int).SetUint64(d.Squares)))
	}
	return text.String()
}
