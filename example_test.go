package magicsquare_test

import (
	"fmt"
	"log"
	"os"

	"github.com/magicsquare/magicsquare"
)

func ExampleCheck() {
	square, err := magicsquare.FromRows([][]int64{{8, 1, 6}, {3, 5, 7}, {4, 9, 20}})
	if err != nil {
		log.Fatal(err)
	}
	report := magicsquare.Check(square)
	fmt.Println(report.OK, report.Problems(3)[0])
	fmt.Println("it needs", report.Repair[0])
	// Output:
	// false row 3 sums to 33: 18 over 15
	// it needs 2 at row 3, column 3
}

func ExampleWriter() {
	w := magicsquare.NewWriter(os.Stdout, magicsquare.JSON)
	if err := w.WriteGivens(2, []magicsquare.Given{{Cell: magicsquare.Cell{Row: 0, Col: 1}, Value: 0}}); err != nil {
		log.Fatal(err)
	}
	if err := w.Flush(); err != nil {
		log.Fatal(err)
	}
	// Output: [[null,0],[null,null]]
}
