package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/encode/read"
)

// A script is one file of answers.
type script struct {
	name    string
	answers []read.Puzzle
}

func markAnswers(ctx context.Context, files squareFiles, asked *problemFlags, rules request.ParsedRules, asJSON bool) error {
	if asked.givenFile == stdinName && slices.Contains(files.names, stdinName) {
		return errors.New("the puzzles and the answers cannot both be standard input")
	}
	var order []string
	if files.reader.Order > 0 {
		order = []string{strconv.Itoa(files.reader.Order)}
	}
	asked.typed.Parsed, asked.typed.Solving, asked.typed.Marking = &rules, !rules.Normal, true
	puzzles, err := asked.readProblems(order, maxSolved)
	if err != nil {
		return err
	}
	if len(puzzles[0].Givens) == puzzles[0].Order*puzzles[0].Order {
		warn(os.Stderr, fmt.Errorf("warning: %s has no blank: the puzzles go after --given, and then the answers", displayName(asked.givenFile)))
	}
	reader := request.AnswerReader(asked.typed.Blanks, rules.AllowRepeats)
	reader.Sheet = files.reader.Sheet
	files.reader = reader
	scripts, unread, err := readScripts(ctx, files)
	if err != nil {
		return err
	}
	markers, tally, total, next := make([]*task.Marker, len(puzzles)), present.Tally{}, 0, 0
	for _, s := range scripts {
		total += len(s.answers)
	}
	for _, s := range scripts {
		if isWholeSet := total == len(puzzles) && unread == 0; len(puzzles) > 1 && !isWholeSet && len(s.answers) != len(puzzles) {
			_ = files.out.Flush() // which keeps the error
			warn(os.Stderr, faultAt(s.name, 0, fmt.Errorf("it has %s for %s, so they cannot be matched in order", words.Several(len(s.answers), "answer"), words.Several(len(puzzles), "puzzle"))))
			unread++
			continue
		}
		for _, answer := range s.answers {
			if markers[next] == nil {
				if markers[next], err = newMarker(ctx, asked.givenFile, puzzles[next], rules); err != nil {
					return err
				}
			}
			mark, err := markers[next].Mark(ctx, placeIn(s.name, answer.Line, answer.Cell), answer)
			if err != nil {
				return err
			}
			if err := writeResult(files.out, mark, asJSON); err != nil {
				return err
			}
			tally[mark.Grade()]++
			next = (next + 1) % len(puzzles)
		}
	}
	if !asJSON && len(tally) > 0 {
		err = show(files.out, tally.Text(unread))
	}
	if err = cmp.Or(err, files.out.Flush()); slices.ContainsFunc(markers, func(m *task.Marker) bool { return m != nil && m.IsLax }) {
		warn(os.Stderr, errors.New("warning: any numbers were allowed, and a puzzle has several solutions of those: say which are with --values or --normal"))
	}
	return cmp.Or(err, checkStatus(unread, tally[present.Wrong]+tally[present.Unfinished] == 0))
}

// newMarker names the puzzle's place in an error, and in a warning of what could not be settled.
func newMarker(ctx context.Context, file string, puzzle request.ParsedProblem, rules request.ParsedRules) (*task.Marker, error) {
	place := placeIn(file, puzzle.Position.Line, puzzle.Position.Cell)
	marker, err := task.NewMarker(ctx, puzzle, rules)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", place, err)
	}
	if marker.Doubt != nil {
		warn(os.Stderr, fmt.Errorf("%v: warning: %w", place, marker.Doubt))
	}
	return marker, nil
}

// readScripts leaves out a file that it cannot read to the end, as the places of its answers are then in doubt.
func readScripts(ctx context.Context, files squareFiles) (scripts []script, unread int, err error) {
	unread, err = files.openEach(func(name string, file *os.File) error {
		s := script{name: name}
		files.reader.Warn = warningsOf(name)
		for answer, err := range files.reader.Puzzles(file) {
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			if s.answers = append(s.answers, answer); len(s.answers) > maxSolved {
				return faultAt(name, answer.Line, fmt.Errorf("a file may hold %s answers", words.Number(maxSolved)))
			}
		}
		scripts = append(scripts, s)
		return nil
	})
	return scripts, unread, err
}
