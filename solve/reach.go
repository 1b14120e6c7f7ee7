package solve

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

// published quotes other people's counts of the squares of 1..n², up to
// rotation and reflection, for the orders that are out of reach.
var published = map[magicsquare.Kind]map[int]string{
	magicsquare.Magic: {
		6:  "exactly 17,753,889,197,660,635,632 (Hidetoshi Mino, 2024; OEIS A006052)",
		7:  "about 3.79809e34 (an estimate by Walter Trump)",
		8:  "about 5.2225e54 (an estimate by Walter Trump)",
		9:  "about 7.8448e79 (an estimate by Walter Trump)",
		10: "about 2.4149e110 (an estimate by Walter Trump)",
	},
}

// withinReach refuses the counts that no computer could finish.
func withinReach(sys *system.System) error {
	if sys.Order <= 5 || !isPlain(sys) {
		return nil
	}
	why := "nobody has counted them exactly, and order 6 already took 80,000 GPU hours"
	if sys.Order == 6 {
		why = "its exact count took 80,000 GPU hours"
	}
	figures, order := published[sys.Problem.Kind], min(sys.Order, 10)
	return &OutOfReachError{
		Reason:    fmt.Sprintf("counting the magic squares of order %d is out of reach: %s", sys.Order, why),
		Published: fmt.Sprintf("Published, not computed here: up to rotation and reflection, order %d has %s", order, figures[order]),
	}
}
