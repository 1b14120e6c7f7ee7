package read_test

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare/encode/read"
)

func ExampleSquares() {
	text := "M = [8 1 6; 3 5 7; 4 9 2]\n\n1,2\n3,four\n"
	for entry, err := range read.Squares(strings.NewReader(text), read.Options{}) {
		fmt.Println(entry.Square.Rows(), err)
	}
	// Output:
	// [[8 1 6] [3 5 7] [4 9 2]] <nil>
	// [] 4:3: "four" is not a whole number
}
