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
