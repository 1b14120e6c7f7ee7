package request

import (
	"fmt"
	"strconv"

	"github.com/magicsquare/magicsquare"
)

// blankHint suggests that a given which is no value stands for a blank, if it comes more than once or is a lone -1.
func blankHint(problem magicsquare.Problem, name Namer) string {
	times := map[int64]int{}
	for _, g := range problem.Givens {
		if _, found := problem.Pool().Index(g.Value); found {
			continue
		}
		if times[g.Value]++; times[g.Value] > 1 {
			return fmt.Sprintf(": if %d marks a blank, say so with %s", g.Value, name(Blank, strconv.FormatInt(g.Value, 10)))
		}
	}
	if len(times) == 1 && times[-1] == 1 {
		return valuesHint(problem, name) + ", or that it marks a blank with " + name(Blank, "-1")
	}
	return ""
}

// valuesHint suggests values that hold every given, if the problem's do not.
func valuesHint(problem magicsquare.Problem, name Namer) string {
	least, most, outside := int64(1), int64(problem.Order*problem.Order), false
	for _, g := range problem.Givens {
		_, found := problem.Pool().Index(g.Value)
		least, most, outside = min(least, g.Value), max(most, g.Value), outside || !found
	}
	if !outside || max(most, -least) > 1e8 {
		return ""
	}
	if most = max(2*most, 99); least < 0 {
		least = min(2*least, -99)
	}
	return ": say which values are allowed, as with " + name(Values, fmt.Sprintf("%d..%d", least, most))
}
