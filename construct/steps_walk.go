package construct

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
)

// explainWalk describes each move of a Siamese walk. across is 1 for a walk to the right, and -1 for one to the left.
func explainWalk(across int) func(builtSquare) []Step {
	way, other := "right", "left"
	if across < 0 {
		way, other = other, way
	}
	return func(s builtSquare) []Step {
		steps := make([]Step, len(s.ranks))
		for i, rank := range s.ranks {
			steps[rank-1].Placed = magicsquare.Given{Cell: magicsquare.Cell{Row: i / s.n, Col: i % s.n}, Value: s.values.At(int(rank - 1))}
		}
		steps[0].Move, steps[0].Text = Start, fmt.Sprintf("%s goes at %v: start in the middle of the top row.", s.spell(1), steps[0].Placed.Cell)
		for i := 1; i < len(steps); i++ {
			r, c := steps[i-1].Placed.Row-1, steps[i-1].Placed.Col+across
			var how string
			move := Wrap
			ahead := s.at((r+s.n)%s.n, (c+s.n)%s.n)
			switch isTaken := ahead <= i; {
			case isTaken && r < 0:
				move, how = Drop, fmt.Sprintf("up and %s wraps round to the %s, so drop below the %s", way, s.spell(ahead), s.spell(i))
			case isTaken:
				move, how = Drop, fmt.Sprintf("up and %s is taken by the %s, so drop below the %s", way, s.spell(ahead), s.spell(i))
			case r < 0:
				how = fmt.Sprintf("up and %s leaves the top edge, so wrap round to the bottom", way)
			case c < 0 || c == s.n:
				how = fmt.Sprintf("up and %s leaves the %[1]s edge, so wrap round to the %s", way, other)
			default:
				move, how = Climb, "step up and "+way
			}
			steps[i].Move, steps[i].Text = move, fmt.Sprintf("%s goes at %v: %s.", s.spell(i+1), steps[i].Placed.Cell, how)
		}
		return steps
	}
}
