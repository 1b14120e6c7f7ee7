package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/cmd/internal/shell"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve"
)

// boundsNote is what the progress bar says of the least total.
func boundsNote(problem shape.Problem, b solve.Bounds) string {
	note := fmt.Sprintf("least %s %s", system.TotalsName(problem.Multiplies()), problem.SpellTotal(b.Lower))
	if b.Upper == nil {
		return note + " or more"
	}
	return note + " to " + problem.SpellTotal(b.Upper)
}

// howToPrintBest gives the command that repeats the search which found the best square so far. That search had no seed.
func howToPrintBest(asked *problemFlags, s task.Solve, problem shape.Problem, b solve.Bounds) string {
	var words []string
	add := func(flag, text string) {
		if text != "" {
			words = append(words, "--"+flag, shell.Quote(text))
		}
	}
	addIf := func(isOn bool, flag string) {
		if isOn {
			words = append(words, "--"+flag)
		}
	}
	if len(problem.Givens) > 0 {
		words = append(words, "echo", shell.Quote(givensAsText(problem)), "|")
	}
	if words = append(words, "magicsquare solve"); len(problem.Givens) == 0 && problem.Figure == nil {
		words = append(words, strconv.Itoa(problem.Order))
	}
	typed, name, total := asked.typed, system.TotalsName(problem.Multiplies()), problem.SpellTotal(b.Upper)
	if problem.Values.IsAny() {
		typed.Values = "any"
		if !problem.Multiplies() && !b.TotalWasOpen {
			typed.Values = "1.." + total // without --smallest, any values need not be positive
		}
	}
	add("figure", typed.Figure)
	add("kind", typed.Kind)
	add("groups", asked.rules.groupsFile)
	add("values", typed.Values)
	addIf(problem.AllowRepeats, "allow-repeats")
	addIf(s.Consecutive, "consecutive")
	addIf(problem.Multiplies(), "multiply")
	if !b.TotalWasOpen || typed.Sum != "" || typed.Product != "" {
		add(name, total)
	}
	if s.Engine != solve.Auto {
		add("engine", string(s.Engine))
	}
	return fmt.Sprintf("the best %s so far has the %s %s, and this prints it:\n  %s", problem.Noun(), name, total, strings.Join(words, " "))
}

// givensAsText writes the givens on one line, since they may have come from a pipe, or from a file of many squares.
func givensAsText(problem shape.Problem) string {
	cells := slices.Repeat([]string{"."}, problem.Len())
	withoutSpaces := magicsquare.Notation{Denominator: problem.Notation.Denominator, Decimal: problem.Notation.Decimal}
	for _, g := range problem.Givens {
		cells[problem.Index(g.Cell)] = withoutSpaces.Spell(g.Value)
	}
	if problem.Figure != nil {
		return strings.Join(cells, " ")
	}
	var rows []string
	for row := range slices.Chunk(cells, problem.Order) {
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, " / ")
}
