package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/figure"
)

const blankUsage = "read `TEXT` as a blank cell, as in --blank=-1"

// problemFlags state a problem.
type problemFlags struct {
	typed     request.Problem
	rules     *ruleFlags
	givenFile string
}

func defineProblemFlags(flags *pflag.FlagSet) *problemFlags {
	f := new(problemFlags)
	defineFigureFlag(flags, &f.typed.Rules)
	defineKindFlag(flags, &f.typed.Rules)
	defineValuesFlag(flags, &f.typed.Rules, "the cells' `VALUES` (default: 1..n²), such as 0..15, 5,17,29, primes:2..99, @FILE, bfile:FILE or any")
	f.rules = defineRuleFlags(flags, &f.typed.Rules)
	fileFlag(flags, &f.givenFile, "given", "start from the partly filled square in `FILE`")
	flags.StringArrayVar(&f.typed.Blanks, "blank", nil, blankUsage)
	defineSheetFlag(flags, &f.typed.Sheet)
	return f
}

// readProblem returns the problem of a command whose only argument is the order.
func (f *problemFlags) readProblem(args []string) (shape.Problem, error) {
	problems, err := f.readProblems(args, 1)
	if err != nil {
		return shape.Problem{}, err
	}
	return problems[0].Problem, nil
}

// readProblems returns a problem for each square in the file of givens, or just one if there is no file.
func (f *problemFlags) readProblems(args []string, most int) (problems []request.ParsedProblem, err error) {
	typed := &f.typed
	if len(args) > 0 {
		typed.Order = args[0]
	}
	switch _, notAFigure := figure.Parse(typed.Order); {
	case notAFigure == nil && typed.Figure == "":
		return nil, fmt.Errorf("%.40q is a figure, and not an order: put --figure before it", typed.Order)
	case len(args) > 0 && args[0] == "": // a request would take that as left out
		return nil, errors.New("the order is empty: give the number of rows, such as 4")
	case len(args) > 1 && request.LooksLikeNumber(strings.TrimSpace(args[0])):
		return nil, fmt.Errorf("unexpected %.40q after the order", args[1])
	}
	err = f.rules.withFiles(func() (err error) {
		if f.givenFile == "" {
			problems, err = typed.ReadAll(most)
			return err
		}
		return withInputOf(message.Givens, f.givenFile, func(file *os.File) (err error) {
			isSquare := typed.Figure == "" && (typed.Parsed == nil || typed.Parsed.Figure == nil)
			text := &advisedFile{Reader: file, hasBlanks: true, mayBeFigure: isSquare && typed.Order == "", mayBeAlgebra: isSquare && (typed.Solving || typed.Marking)}
			typed.Givens, typed.Warn = text, warningsOf(f.givenFile)
			problems, err = typed.ReadAll(most)
			return text.withAdvice(err)
		})
	})
	return problems, inTermsOfFlags(err, f.givenFile)
}

// noteNumerators is for a command whose files hold only whole numbers.
func noteNumerators(problem shape.Problem, what string) {
	if n := problem.Notation; !n.IsWhole() {
		warn(os.Stderr, fmt.Errorf("%s has whole numbers: each is %d times the one that it stands for", what, n.Denominator))
	}
}
