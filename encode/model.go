package encode

import (
	"fmt"
	"iter"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A model states a problem in whole numbers, for a person to read as well as a solver.
// It comes from the groups of cells, and not from the constraints.

// A quantity is something that each group has its share of: the values, their squares, or the powers of one prime.
type quantity struct {
	system.Measure
	// name is that of a function of a cell, and total that of a line's.
	name, total, about string
}

func (f *Formula) quantities() (all []quantity) {
	for _, m := range f.measures {
		switch {
		case m.Prime != 0:
			all = append(all, quantity{m, fmt.Sprint("power", m.Prime), fmt.Sprint("P", m.Prime), fmt.Sprint("how often ", m.Prime, " divides a line's product")})
		case f.system.Multiplies():
		case m.TellsApart:
			all = append(all, quantity{m, "", "S", "a line's sum"})
		default:
			all = append(all, quantity{m, "squared", "Q", "the sum of a line's squares"})
		}
	}
	return all
}

// A share says that so many times the cells' total is that of so many lines.
type share struct {
	// heading is empty but for the first of a family.
	heading      string
	cells        system.Group
	times, lines int64
}

func (f *Formula) shares(q quantity) iter.Seq[share] {
	return func(yield func(share) bool) {
		for rule, group := range f.system.RulesOf(q.Families) {
			s := share{cells: group}
			s.times, s.lines = f.system.Ratio(group)
			if rule.Number == 0 {
				if s.heading = kinds.Drawn.String(); rule.Family != nil {
					s.heading = rule.Family.Plural
				}
			}
			if !yield(s) {
				return
			}
		}
	}
}

// knownTotal returns a line's total of a quantity, if the problem settles it. Sums are of levels or of values.
func (f *Formula) knownTotal(q quantity, inLevels bool) (total int64, isKnown bool) {
	if q.Prime != 0 || inLevels {
		return q.Sum, q.SumKnown
	}
	return f.system.LineSum(), q.SumKnown && q.TellsApart
}

func (f *Formula) title() string {
	return fmt.Sprintf("The %s squares of order %d.", f.system.Problem.Adjective(), f.system.Order)
}

// faultComment says why there is no square. A reason that quotes a number of hundreds of digits is cut short.
func faultComment(fault string) string {
	if shortened := fmt.Sprintf("%.*s", maxCommentLine/2, fault); shortened != fault {
		fault = shortened + ".."
	}
	return "There is none: " + fault + "."
}

// runsOf yields each longest run of consecutive numbers, of so many that ascend.
func runsOf(count int, at func(int) int64) iter.Seq2[int64, int64] {
	return func(yield func(first, last int64) bool) {
		for k, first := 0, 0; k < count; k++ {
			if k == count-1 || at(k+1) != at(k)+1 {
				if !yield(at(first), at(k)) {
					return
				}
				first = k + 1
			}
		}
	}
}

// listed joins so many items, and begins a new line after every few.
func listed(count int, separator string, item func(int) string) string {
	var text strings.Builder
	for i := range count {
		switch {
		case i == 0:
		case i%itemsPerLine == 0:
			text.WriteString(strings.TrimRight(separator, " ") + "\n  ")
		default:
			text.WriteString(separator)
		}
		text.WriteString(item(i))
	}
	return text.String()
}

func squared(value int64) *big.Int { return new(big.Int).Mul(big.NewInt(value), big.NewInt(value)) }
