package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

// maxSolved is how many squares a file may have. They are all read before any is solved.
const maxSolved = 1_000_000

// maxAdvised is how many of them are told what would give them a square.
const maxAdvised = 10

var solveCommand = command{
	name:      "solve",
	arguments: "FILE|N",
	summary:   "Complete a partly filled square, or find any one",
	examples: []string{
		"echo '12 . 27 / . . 6 / . 18 .' | magicsquare solve --values 1..99",
		"magicsquare solve 7 --seed 42",
		"echo '1 . 2 . 3 .' | magicsquare solve --figure triangle:3",
	},
	completeArgument: completeFiles,
	everyday:         []string{"kind", "figure", "values", "sum", "steps", "hint", "date", "seed", "format", "json"},
	define:           defineSolve,
}

func defineSolve(flags *pflag.FlagSet, env *environment) action {
	asked := defineProblemFlags(flags)
	asked.typed.Solving = true
	defineAlgebraFlag(flags, &asked.typed.Algebra)
	var s task.Solve
	defineEngineFlags(flags, &s.Runner, solve.Finding)
	defineConsecutiveFlag(flags, &s.Consecutive)
	flags.Func("date", "make the birthday square of `DATE`, such as 1887-12-22", func(typed string) error {
		date, err := request.ParseDate(typed)
		if err == nil && s.Date != nil && !s.Date.Equal(date) {
			return errors.New("it is given twice, with different dates")
		}
		s.Date = &date
		return err
	})
	flags.BoolVar(&s.Smallest, "smallest", false, "find a square with the least possible sum or product")
	flags.BoolVar(&s.Steps, "steps", false, "explain how a person would find each cell")
	flags.BoolVar(&s.Hint, "hint", false, "explain only how to find the next cell")
	seed := defineSeedFlag(flags, "find a random square, the same for the same `SEED`")
	format := defineFormatFlags(flags, env, magicsquare.Grid)
	asJSON := defineJSONFlag(flags)
	return func(ctx context.Context, args []string) error {
		switch {
		case *asJSON && flags.Changed("format"):
			return errJSONAndFormat
		case s.Steps && s.Hint:
			return errors.New("--steps gives them all, and --hint only the first: give one")
		case (s.Steps || s.Hint) && !format.holdsSentences():
			return errStepsAsData
		case s.Date != nil && asked.typed.Figure != "":
			return inTermsOfFlags(task.ErrDateInFigure, "")
		case s.Consecutive && s.Date != nil:
			return errors.New("--date takes its numbers from the date, so --consecutive has none to choose")
		case s.Smallest && s.Date != nil:
			return errors.New("--date fixes the sum, so --smallest has none to choose")
		}
		if s.Date != nil {
			asked.typed.Values = cmp.Or(asked.typed.Values, "any")
			if len(args) == 0 && asked.givenFile == "" {
				args = []string{"4"}
			}
		}
		asked.typed.Decide = func(problem request.ParsedProblem) (bool, bool) { return task.Decide(ctx, problem) }
		problems, err := readProblemsToSolve(asked, args)
		if err != nil {
			return err
		}
		largest := slices.MaxFunc(problems, func(a, b request.ParsedProblem) int { return cmp.Compare(a.Order, b.Order) })
		if err := checkMemory(largest.Problem, solveBytes); err != nil {
			return err
		}
		s.Force = env.timeout > 0
		if flags.Changed("seed") {
			s.Seed = seed
		}
		return env.writeOutput(ctx, func(out io.Writer) error {
			return format.print(out, problems[0].Len(), func(w *present.SquareWriter) (status error) {
				failures := 0
				for _, problem := range problems {
					var place string
					if len(problems) > 1 {
						place = placeIn(asked.givenFile, problem.Position.Line, problem.Position.Cell).String() + ": "
					}
					if problem.Inferred {
						warn(os.Stderr, fmt.Errorf("%sthe numbers are not all of 1..%d, so --values any is assumed", place, problem.Len()))
					}
					c, err := solveWithBar(ctx, env, asked, s, problem)
					switch {
					case err != nil:
						err = fmt.Errorf("%s%w", place, err)
					case *asJSON:
						err = c.WriteJSON(out)
					default:
						err = printCompletion(out, w, place, c)
					}
					if err != nil {
						return err
					}
					if c.Status != solve.None {
						continue
					}
					if status, failures = exitStatus(exitNo), failures+1; failures <= maxAdvised {
						if change := s.Remedy(ctx, problem); change != nil {
							_ = show(os.Stderr, place+change.Advice(problem.Problem).In(spacedFlagWording)+"\n")
						}
					}
				}
				return status
			})
		})
	}
}

func solveWithBar(ctx context.Context, env *environment, asked *problemFlags, s task.Solve, problem request.ParsedProblem) (present.Solution, error) {
	bar := env.startProgressBar(true)
	defer bar.Close()
	bar.EndWith(ctx)
	s.Progress = onBar(bar)
	s.Bounds = func(b solve.Bounds) { bar.Note(boundsNote(problem.Problem, b)) }
	c, err := s.RunParsed(ctx, problem)
	refusal, ok := errors.AsType[*solve.OutOfReachError](err)
	if ok && refusal.Bounds != nil && refusal.Bounds.Upper != nil {
		err = fmt.Errorf("%w\n%s", err, howToPrintBest(asked, s, c.Problem, *refusal.Bounds))
	}
	if ok && refusal.Forcible {
		err = fmt.Errorf("%w\nwith --timeout, it goes on for that long", err)
	} else if ok && ctx.Err() != nil {
		err = fmt.Errorf("%w\nit stopped at the --timeout of %v, and may get further with more time", err, env.timeout)
	}
	return c, err
}

// readProblemsToSolve takes an argument as the order if it is a number, and otherwise as the file of givens.
func readProblemsToSolve(asked *problemFlags, args []string) ([]request.ParsedProblem, error) {
	// Groups and a figure each give the size, so with either there need be no givens.
	hasSize := asked.rules.groupsFile != "" || asked.typed.Figure != ""
	hasOrder := len(args) > 0 && request.LooksLikeNumber(args[0])
	skipsStdin := asked.givenFile != "" || hasSize && isTerminal(os.Stdin)
	if hasOrder || len(args) == 0 && skipsStdin {
		return asked.readProblems(args, maxSolved)
	}
	names, err := orStdin(args, "there is nothing to solve: name a file with a partly filled square, or give an order")
	switch {
	case err != nil:
		return nil, err
	case len(names) > 1 || asked.givenFile != "":
		return nil, errors.New("solve takes one file of givens")
	}
	asked.givenFile = names[0]
	asked.typed.GivensMayBeEmpty = len(args) == 0 && hasSize
	return asked.readProblems(nil, maxSolved)
}

// printCompletion puts only the square, after any steps, on stdout.
func printCompletion(out io.Writer, w *present.SquareWriter, place string, c present.Solution) (err error) {
	remark := place + c.Remark().In(flagWording)
	if c.HasUnlistedConflicts() {
		remark += ", which --json lists"
	}
	if c.Status == solve.None {
		warn(os.Stderr, errors.New(remark))
		return nil
	}
	if c.Steps != nil {
		err = show(out, place+c.StepsText())
	}
	switch {
	case c.IsHint && c.Status == solve.Unique:
		return err
	case !c.IsHint:
		err = cmp.Or(err, w.Write(c.Diagram()), w.Flush())
	}
	if err == nil {
		_ = show(os.Stderr, remark+" (engine: "+string(c.Engine)+")\n"+c.DateRemarks())
	}
	return err
}
