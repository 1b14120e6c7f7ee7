package main

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// figureExamples has one of each form, for a shell to offer.
var figureExamples = []string{"triangle:4", "polygon:5x3", "star:7", "hexagon:3", "rectangle:3x5", "cube:3"}

func defineFigureFlag(flags *pflag.FlagSet, rules *request.Rules) {
	flags.Func("figure", "a `FIGURE` instead of a square: "+strings.Join(figureExamples, ", ")+", @FILE", func(typed string) error {
		switch {
		case strings.TrimSpace(typed) == "": // a request would take that for a square
			return errors.New("it is empty: name one, such as star:7")
		case rules.Figure != "" && rules.Figure != typed:
			return errors.New("it is given twice, with different figures")
		}
		rules.Figure = typed
		return nil
	})
	flags.Lookup("figure").Annotations = map[string][]string{choicesNote: figureExamples}
}

// whyNoFigure has the reason why a command has no --figure, where a user might expect one.
var whyNoFigure = map[string]string{
	"estimate":   "it samples only squares, but count --figure counts a figure exactly",
	"decode":     "it takes the figure from the formula's record",
	"job work":   "the job's plan has the figure",
	"job status": "the job's plan has the figure",
	"job merge":  "the job's plan has the figure",
	"job slurm":  "the job's plan has the figure",
}
