package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

const maxPuzzles = 10_000

var puzzleCommand = command{
	name:      "puzzle",
	arguments: "N",
	summary:   "Make puzzles of order 3 to 6 with one solution",
	examples:  []string{"magicsquare puzzle 4 --count 6 --difficulty easy --format html -o sheet.html"},
	define:    definePuzzle,
}

func definePuzzle(flags *pflag.FlagSet, env *environment) action {
	var t task.Puzzles
	numberFlag(flags, &t.Wanted.Count, "count", "make `K` different ones (default: 1)", 1, maxPuzzles)
	choiceFlag(flags, &t.Wanted.Difficulty, "difficulty", "", solve.Easy, solve.Medium, solve.Hard)
	flags.Lookup("difficulty").Usage = "make them `D`: easy, medium (default), hard"
	numberFlag(flags, &t.Wanted.Clues, "clues", "fill in just `K` cells", 1, magicsquare.MaxOrder*magicsquare.MaxOrder)
	flags.BoolVar(&t.Wanted.AllowMultiple, "allow-multiple", false, "take --clues from any random square, unique or not")
	asked := defineProblemFlags(flags)
	asked.typed.MakingPuzzles, flags.Lookup("sum").Usage = true, "with the line sum `S`, or each with its own from A..B"
	defineEngineFlags(flags, &t.Runner, solve.Puzzling)
	seed := defineSeedFlag(flags, "draw them by the seed `S` (default: a fresh one)")
	format := defineFormatFlag(flags, env, magicsquare.Grid, present.HTML)
	var printing picture.Printing
	flags.Func("title", "head the worksheet with `T`", func(typed string) error { printing.Title = typed; return picture.CheckTitle(typed) })
	flags.Func("per-page", "put `K` on a sheet: 1, 2, 4, 6, 9 or 12", func(typed string) (err error) {
		printing.PerPage, err = request.ParseChoice(typed, picture.PerPage())
		return err
	})
	flags.BoolVar(&printing.NoKey, "no-key", false, "leave out the worksheet's answer key")
	asJSON := flags.Bool("json", false, "report each, with its solution, as a line of JSON")
	return func(ctx context.Context, args []string) error {
		if *asJSON && flags.Changed("format") {
			return errJSONAndFormat
		}
		if (flags.Changed("title") || printing != picture.Printing{}) && (*asJSON || format.format() != present.HTML) {
			return errors.New("--title, --per-page and --no-key lay out a worksheet, so they need --format html")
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
			switch {
			case err != nil:
				return err
			case *asJSON:
				return puzzles.WriteJSON(out)
			case format.format() == present.HTML:
				return puzzles.Worksheet(printing).WriteHTML(out)
			}
			return format.print(out, problem.Order, func(w *present.SquareWriter) error { return w.WriteAll(puzzles.Diagrams()) })
		})
	}
}
