package construct_test

import (
	"fmt"
	"log"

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

func ExampleBuild() {
	_, err := construct.Build(magicsquare.Problem{Order: 4}, construct.LUX)
	fmt.Println(err)
	square, _ := construct.Build(magicsquare.Problem{Order: 4, Kind: magicsquare.MostPerfect}, construct.Auto)
	fmt.Println(square)
	// Output:
	// the lux method needs an order of 4k+2, such as 6 or 10; for order 4, use one of: matlab, bordered
	//  1 14  4 15
	//  8 11  5 10
	// 13  2 16  3
	// 12  7  9  6
}
