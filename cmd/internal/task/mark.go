package task

import (
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode/read"
)

// A Mark marks pupils' answers to the puzzles of one file.
type Mark struct {
	Puzzles    []request.ParsedProblem
	PuzzleFile present.Place
	Rules      request.ParsedRules
	Wording    message.Wording
	// Answers has each file that could be read, and UnreadFiles counts the others.
	Answers     []AnswerFile
	UnreadFiles int
	// Warn hears of a file that cannot be marked, and of what could not be settled about a puzzle.
	Warn func(error)
}

// An AnswerFile has some answers, in the order of their puzzles.
type AnswerFile struct {
	Place   present.Place
	Answers []read.Puzzle
}

// Run hands over each mark as it is made.
func (t Mark) Run(ctx context.Context, visit func(present.Mark) error) (tally present.Tally, err error) {
	tally = present.Tally{Grades: map[present.Grade]int{}, UnmarkedFiles: t.UnreadFiles}
	markers, next := make([]*marker, len(t.Puzzles)), 0
	takesAnyNumber := len(t.Puzzles) == 1 || t.isOneSetOfAnswers()
	for _, file := range t.Answers {
		if !takesAnyNumber && len(file.Answers) != len(t.Puzzles) {
			t.Warn(fmt.Errorf("%v: it has %s for %s, so they cannot be matched in order",
				file.Place, words.Several(len(file.Answers), "answer"), words.Several(len(t.Puzzles), "puzzle")))
			tally.UnmarkedFiles++
			continue
		}
		for _, answer := range file.Answers {
			if markers[next] == nil {
				if markers[next], err = t.markerFor(ctx, t.Puzzles[next]); err != nil {
					return tally, err
				}
			}
			mark, err := markers[next].mark(ctx, file.Place.At(answer.Line, answer.Cell), answer, t.Wording)
			if err == nil {
				err = visit(mark)
			}
			if err != nil {
				return tally, err
			}
			tally.Grades[mark.Grade()]++
			tally.IsLax = tally.IsLax || markers[next].isLax
			next = (next + 1) % len(t.Puzzles)
		}
	}
	return tally, nil
}

// isOneSetOfAnswers reports whether the files have one answer to each puzzle between them, as with a file for each.
func (t Mark) isOneSetOfAnswers() bool {
	total := 0
	for _, file := range t.Answers {
		total += len(file.Answers)
	}
	return total == len(t.Puzzles) && t.UnreadFiles == 0
}

// markerFor names the puzzle's place in an error, and in a warning of what could not be settled.
func (t Mark) markerFor(ctx context.Context, puzzle request.ParsedProblem) (*marker, error) {
	place := t.PuzzleFile.At(puzzle.Position.Line, puzzle.Position.Cell)
	m, err := newMarker(ctx, puzzle, t.Rules)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", place, err)
	}
	if m.doubt != nil {
		t.Warn(fmt.Errorf("%v: warning: %w", place, m.doubt))
	}
	return m, nil
}
