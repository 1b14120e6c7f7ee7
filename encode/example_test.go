package encode_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
)

func ExampleDecode() {
	formula, err := encode.New(magicsquare.Problem{Order: 1}, encode.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var file strings.Builder
	if err := formula.Write(context.Background(), &file, encode.CNF, nil); err != nil {
		log.Fatal(err)
	}
	for square, err := range encode.Decode(strings.NewReader(file.String()), strings.NewReader("s SATISFIABLE\nv 1 0\n")) {
		fmt.Println(square, err)
	}
	// Output: 1 <nil>
}
