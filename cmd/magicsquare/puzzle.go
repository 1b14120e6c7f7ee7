package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

var puzzleCommand = command{
	name:      "puzzle",
	arguments: "N",
	summary:   "Make puzzles and worksheets, of order 3 to 6",
	examples:  []string{"magicsquare puzzle 4 --count 6 --difficulty easy --format html -o sheet.html", "magicsquare puzzle --figure triangle:4 --sums 17,19,20"},
	everyday:  []string{"count", "difficulty", "figure", "values", "sum", "sums", "seed", "format", "title", "instructions", "per-page", "no-key", "output"},
	define:    definePuzzle,
}

func definePuzzle(flags *pflag.FlagSet, env *environment) action {
	var t task.Puzzles
	numberFlag(flags, &t.Wanted.Count, "count", "make `K` different puzzles (default: 1; at most 10,000)", 1, request.MaxPuzzles)
	choiceFlag(flags, &t.Wanted.Difficulty, "difficulty", "", solve.Easy, solve.Medium, solve.Hard)
	flags.Lookup("difficulty").Usage = "the `LEVEL` of difficulty: easy, medium (default), hard"
	numberFlag(flags, &t.Wanted.Clues, "clues", "fill in exactly `K` cells", 1, magicsquare.MaxOrder*magicsquare.MaxOrder)
	flags.BoolVar(&t.Wanted.AllowMultiple, "allow-multiple", false, "with --clues, allow several solutions, and any order")
	asked := defineProblemFlags(flags)
	offerKinds(flags, kindsWithLineSum())
	asked.typed.MakingPuzzles, flags.Lookup("sum").Usage = true, "the `SUM` of each line; a range, such as 15..60, varies it"
	flags.Func("sums", "make a puzzle for each of these `SUMS`, such as 15,30,45", func(typed string) error {
		if asked.typed.SumsInTurn != "" || strings.TrimSpace(typed) == "" {
			return errors.New("it takes one list, such as 15,30,45")
		}
		asked.typed.SumsInTurn = typed
		return nil
	})
	defineEngineFlags(flags, &t.Runner, solve.Puzzling)
	seed := defineSeedFlag(flags, "the `SEED` that picks the puzzles (default: a fresh one)")
	format := defineFormatFlag(flags, env, magicsquare.Grid, present.HTML)
	showSums := flags.Bool("show-sums", false, "show each puzzle's sum, in any format")
	var printing picture.Printing
	flags.Func("title", "the worksheet's `TITLE`, up to 150 characters", func(typed string) error { printing.Title = typed; return picture.CheckTitle(typed) })
	flags.Func("instructions", "the worksheet's rules, as `TEXT` of up to 4,000 characters", func(typed string) error {
		printing.Instructions = typed
		return picture.CheckInstructions(typed)
	})
	flags.Func("per-page", "`K` puzzles a page: 1, 2, 4, 6, 9, 12 (default: up to 6)", func(typed string) (err error) {
		printing.PerPage, err = request.ParseChoice(typed, picture.PerPage())
		return err
	})
	flags.BoolVar(&printing.NoKey, "no-key", false, "leave out the worksheet's answer key")
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) error {
		if *asJSON && flags.Changed("format") {
			return errJSONAndFormat
		}
		if laysOut := flags.Changed("title") || printing != (picture.Printing{}); laysOut && (*asJSON || format.format() != present.HTML) {
			return errors.New("--instructions, --title, --per-page and --no-key lay out a worksheet, so they need --format html")
		}
		problems, err := asked.readProblems(args, 1)
		if err != nil {
			return err
		}
		problem := problems[0]
		if !flags.Changed("seed") {
			*seed = rand.Int64N(1e9)
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			bar := env.startProgressBar(true)
			defer bar.Close()
			t.Problem, t.Seed, t.Progress = problem, *seed, onBarAs(bar, "puzzles")
			puzzles, err := t.Run(ctx)
			if bar.Close(); !flags.Changed("seed") && (err == nil || is[*solve.OutOfReachError](err)) {
				_, _ = fmt.Fprintf(os.Stderr, "seed: %d\n", *seed)
			}
			if err != nil {
				return err
			}
			for _, note := range puzzles.Notes() {
				warn(os.Stderr, errors.New(note))
			}
			switch {
			case *asJSON:
				return puzzles.WriteJSON(out, *showSums)
			case format.format() == present.HTML:
				return puzzles.Worksheet(printing).WriteHTML(out)
			default:
				return puzzles.Write(out, format.format(), *showSums)
			}
		})
	}
}
