package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func ExampleCount() {
	tally, err := solve.Count(context.Background(), magicsquare.Problem{Order: 4, Kind: magicsquare.Pandiagonal})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tally.Total, tally.UpToSymmetry)
	// Output: 384 48
}

func ExampleAll() {
	for square, err := range solve.All(context.Background(), magicsquare.Problem{Order: 3}, solve.UpToSymmetry()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(square)
	}
	// Output:
	// 2 7 6
	// 9 5 1
	// 4 3 8
}

func ExampleComplete() {
	completion, err := solve.Complete(context.Background(), magicsquare.Problem{Order: 3, Givens: []magicsquare.Given{
		{Cell: magicsquare.Cell{Row: 0, Col: 0}, Value: 8},
		{Cell: magicsquare.Cell{Row: 0, Col: 1}, Value: 1},
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(completion.Status, completion.Square.Rows())
	// Output: unique [[8 1 6] [3 5 7] [4 9 2]]
}

func ExamplePuzzles() {
	wanted := solve.PuzzleOptions{Count: 2, Difficulty: solve.Hard}
	for puzzle, err := range solve.Puzzles(context.Background(), magicsquare.Problem{Order: 3}, wanted, solve.WithSeed(7)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(puzzle.Clues), "clues")
	}
	// Output:
	// 2 clues
	// 2 clues
}
