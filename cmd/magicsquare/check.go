package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/encode/read"
)

var checkCommand = command{
	name:      "check",
	arguments: "FILE...",
	summary:   "Say whether squares are magic, and why not",
	examples: []string{
		"echo '8 1 6 / 3 5 7 / 4 9 2' | magicsquare check",
		"magicsquare check --given puzzle.txt homework/*.csv",
		"magicsquare list 4 | magicsquare check --summary",
		"echo '1 6 2 4 3 5' | magicsquare check --figure triangle:3",
	},
	completeArgument: completeFiles,
	everyday:         []string{"kind", "figure", "values", "normal", "sum", "allow-repeats", "given", "summary", "json"},
	define:           defineCheck,
}

func defineCheck(flags *pflag.FlagSet, env *environment) action {
	var (
		typed  request.Check
		reader = read.Reader{Exact: true}
	)
	defineFigureFlag(flags, &typed.Rules)
	defineKindFlag(flags, &typed.Rules)
	defineValuesFlag(flags, &typed.Rules, "allow only these `VALUES`, such as 0..15 or 5,17,29")
	flags.BoolVar(&typed.Normal, "normal", false, "allow only 1 up to the number of cells")
	flags.BoolVar(&typed.Consecutive, "consecutive", false, "require entries that skip none of the values")
	demanded := defineRuleFlags(flags, &typed.Rules)
	numberFlag(flags, &reader.Order, "order", "read squares of order `N`, where the layout is unclear", 1, magicsquare.MaxOrder)
	defineSheetFlag(flags, &reader.Sheet)
	var puzzles problemFlags
	fileFlag(flags, &puzzles.givenFile, "given", "mark the squares as answers to the puzzles in `FILE`")
	flags.StringArrayVar(&puzzles.typed.Blanks, "blank", nil, blankUsage)
	defineAlgebraFlag(flags, &puzzles.typed.Algebra)
	summary := flags.Bool("summary", false, "count the valid, different and missing squares")
	properties := flags.Bool("properties", false, "add the determinant, rank, water retention and Dudeney type")
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) error {
		switch isMarking := puzzles.givenFile != ""; {
		case isMarking && *summary:
			return errors.New("--given marks each answer and ends with a tally, so it cannot go with --summary")
		case *properties && (isMarking || *summary):
			return errors.New("--properties adds to the verdict on each square, so it cannot go with --given or --summary: for a table, see count --by")
		case typed.Consecutive && isMarking:
			return errors.New("--consecutive cannot go with --given, which has to mark unfinished answers too: name the puzzle's own values with --values")
		case (*properties || typed.Consecutive) && puzzles.typed.Algebra:
			return errAlgebraHasNoNumbers
		case *summary && puzzles.typed.Algebra:
			return errAlgebraInList
		case typed.Figure != "" && puzzles.typed.Algebra:
			return inTermsOfFlags(request.ErrAlgebraInFigure, "")
		case typed.Figure != "" && reader.Order > 0:
			return inTermsOfFlags(request.NotForFigures(message.Order, "is the size of a square"), "")
		case !isMarking && len(puzzles.typed.Blanks) > 0:
			return errors.New("--blank is for puzzles and their answers, so it needs --given")
		}
		var rules request.ParsedRules
		err := demanded.withFiles(func() (err error) {
			rules, err = typed.Parse()
			return err
		})
		if err != nil {
			return inTermsOfFlags(err, "")
		}
		names, err := orStdin(args, "there is nothing to check: name a file, or - to type a "+rules.Shape(0).Noun())
		if err != nil {
			return err
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			files := squareFiles{env: env, out: bufio.NewWriter(out), names: names, reader: reader, showsBar: *summary || !env.toTerminal()}
			files.isAlgebra, files.figure = puzzles.typed.Algebra, rules.Figure
			switch {
			case puzzles.givenFile != "":
				return markAnswers(ctx, files, &puzzles, rules, *asJSON)
			case *summary:
				return checkAsOneList(ctx, files, rules, *asJSON)
			default:
				return checkEach(ctx, files, rules, *properties, *asJSON)
			}
		})
	}
}

var errAlgebraHasNoNumbers = errors.New("--properties and --consecutive are about a square's numbers, so they cannot go with algebra")

func checkEach(ctx context.Context, files squareFiles, rules request.ParsedRules, withProperties, asJSON bool) error {
	style := present.Style{Columns: files.env.columns(), Colour: os.Getenv("NO_COLOR") == ""}
	v, allPassed := &present.Verdict{Style: style, Wording: flagWording}, true
	files.checkAlgebra = func(place present.Place, rows [][]string) error {
		if withProperties || rules.Consecutive {
			return faultIn(place, errAlgebraHasNoNumbers)
		}
		v, err := task.CheckAlgebra(ctx, rules, place, rows, flagWording)
		if err != nil {
			return cmp.Or(ctx.Err(), faultIn(place, err))
		}
		allPassed = allPassed && v.Report.OK
		return writeResult(files.out, v, asJSON)
	}
	unread, err := files.readEach(ctx, func(place present.Place, entry request.Entry) error {
		if err := task.Check(ctx, v, rules, place, entry); err != nil {
			return err
		}
		if withProperties {
			if err := task.AddProperties(ctx, v, rules, entry); err != nil {
				return cmp.Or(ctx.Err(), faultIn(place, err))
			}
		}
		allPassed = allPassed && v.Report.OK
		return writeResult(files.out, v, asJSON)
	})
	return cmp.Or(err, checkStatus(unread, allPassed))
}

func checkAsOneList(ctx context.Context, files squareFiles, rules request.ParsedRules, asJSON bool) error {
	summary, err := task.CheckList(ctx, rules, func(visit func(present.Place, request.Entry) error) (int, error) { return files.readEach(ctx, visit) })
	if err != nil {
		return err
	}
	status := checkStatus(summary.UnreadFiles, summary.AllPassed())
	if summary.IsEmpty() {
		return status
	}
	return cmp.Or(writeResult(files.out, summary, asJSON), files.out.Flush(), status)
}

func checkStatus(unreadFiles int, allPassed bool) error {
	switch {
	case unreadFiles > 0:
		return exitStatus(exitBadInput)
	case !allPassed:
		return exitStatus(exitNo)
	default:
		return nil
	}
}
