package present

import (
	"fmt"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/solve"
)

// Verification says what gophersat checked of a square.
func Verification(v solve.Verification) string {
	if !v.WholeFormula {
		return fmt.Sprintf("Verified by gophersat: %s hold on the binary digits of the cells.\n"+
			"That each value is used once was checked directly, not by the solver.\n", words.Several(v.Sums, "sum"))
	}
	text := fmt.Sprintf("Verified by gophersat: with the cells asserted, the formula is satisfiable\n(each value once, and %s).\n", words.Several(v.Sums, "sum"))
	if v.Among > 0 {
		text += fmt.Sprintf("The square is also among the %d that gophersat enumerates.\n", v.Among)
	}
	return text
}
