package present

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/solve"
)

// Puzzles are some that were made together.
type Puzzles struct {
	Problem magicsquare.Problem
	All     []solve.Puzzle
	Seed    int64
	// OwnSums means that each was given a sum of its own.
	OwnSums bool
}

// Diagrams returns the puzzles with only their clues showing.
func (p Puzzles) Diagrams() []picture.Diagram {
	diagrams := make([]picture.Diagram, len(p.All))
	for i, puzzle := range p.All {
		diagrams[i] = picture.Diagram{Square: puzzle.Solution, Givens: puzzle.Clues, Notation: p.Problem.Notation, Unsolved: true}
	}
	return diagrams
}

// Worksheet needs at least one puzzle.
func (p Puzzles) Worksheet(printing picture.Printing) picture.Worksheet {
	return picture.Worksheet{
		Problem: p.Problem, Puzzles: p.Diagrams(), TellsSum: p.All[0].SumGiven, Printing: printing,
		Footer: fmt.Sprintf("Made by magicsquare puzzle, with --seed %d", p.Seed),
	}
}

type puzzleReport struct {
	Puzzle   json.RawMessage `json:"puzzle"`
	Solution json.RawMessage `json:"solution"`
	Clues    int             `json:"clues"`
	Sum      json.RawMessage `json:"sum,omitempty"`
}

// WriteJSON writes a line for each puzzle, with its solution.
func (p Puzzles) WriteJSON(out io.Writer) (err error) {
	for _, f := range p.Diagrams() {
		report := puzzleReport{Clues: len(f.Givens)}
		if report.Puzzle, err = rowsJSON(f); err != nil {
			return err
		}
		f.Unsolved = false
		if report.Solution, err = rowsJSON(f); err != nil {
			return err
		}
		if p.OwnSums {
			report.Sum = numberJSON(p.Problem.SpellTotal(p.Problem.Rules().Check(f.Square).Target))
		}
		if err := json.NewEncoder(out).Encode(report); err != nil {
			return err
		}
	}
	return nil
}
