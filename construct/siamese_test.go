package construct_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
)

func ExampleSiamese() {
	square, err := construct.Siamese(5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(square)
	// Output:
	// 15  8  1 24 17
	// 16 14  7  5 23
	// 22 20 13  6  4
	//  3 21 19 12 10
	//  9  2 25 18 11
}

func TestSiameseIsMagicAtOddOrdersAndRefusesOthers(t *testing.T) {
	for n := -1; n <= 101; n++ {
		square, err := construct.Siamese(n)
		if err == nil {
			err = magicsquare.Problem{Order: n}.Check(square)
		}
		if (err == nil) != (n%2 == 1) {
			t.Errorf("order %d: %v", n, err)
		}
	}
}
