package system

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A GroupName names the cells of one of a model's Sums, such as "row 2", and their family, such as "rows".
type GroupName struct {
	Name, Plural string
}

// ByResidues refutes a problem whose equations have no solution modulo some small number, or none with the
// residues that its values have. It returns nil if it finds no such number. names are those of the model's first Sums.
func (r Refuter) ByResidues(names iter.Seq[GroupName]) *Refutation {
	if refutation := r.byCongruence(names); refutation != nil {
		return refutation
	}
	if u := r.UnplaceableResidues(); u != nil {
		return &Refutation{Reason: OfNumerators(r.Notation, r.describeResidues(u))}
	}
	return nil
}

// byCongruence is the part of [Refuter.ByResidues] that goes only by the step between the values.
func (r Refuter) byCongruence(names iter.Seq[GroupName]) *Refutation {
	c := r.FailedCongruence()
	if c == nil {
		return nil
	}
	all := slices.Collect(names)
	for len(all) < len(c.Weights) {
		all = append(all, GroupName{fmt.Sprint("rule ", len(all)+1), "further rules"})
	}
	return &Refutation{Reason: OfNumerators(r.Notation, r.describeCongruence(c, all))}
}

func (r Refuter) describeCongruence(c *model.Congruence, names []GroupName) string {
	taken, cell := "take "+describeCombination(c.Weights, names), "cell"
	if len(r.Givens) > 0 {
		taken, cell = taken+", and leave out the givens", "other cell"
	}
	counted := fmt.Sprintf("%s: that counts every %s a multiple of %d times", taken, cell, c.Modulus)
	if c.Prime != 0 {
		return fmt.Sprintf("%s, so the power of %d in the product is a multiple of %d, but it would be %v", counted, c.Prime, c.Modulus, c.Total)
	}
	cells, isPlainSum := int64(0), true
	for _, count := range c.Counts {
		cells += count / c.Modulus
		isPlainSum = isPlainSum && (count == 0 || count == c.Modulus)
	}
	total := r.inValues(c.Total, cells*c.Modulus)
	if share := new(big.Rat).SetFrac(total, big.NewInt(c.Modulus)); isPlainSum && cells > 1 {
		return fmt.Sprintf("%s: that counts %d cells %s each, and no others, so those would add up to %s, which %[2]d %[5]s cannot",
			taken, cells, timesWord(c.Modulus), share.RatString(), r.describeValues())
	}
	divisor := r.inValues(big.NewInt(c.Modulus), 0)
	remainder := new(big.Int).Mod(r.inValues(new(big.Int), cells*c.Modulus), divisor)
	return fmt.Sprintf("%s, so with %s the total leaves %v when divided by %v, but it would be %v", counted, r.describeValues(), remainder, divisor, total)
}

// inValues turns a weighted sum of levels into that of their values. cells adds up the weights.
func (r Refuter) inValues(levels *big.Int, cells int64) *big.Int {
	sum := new(big.Int).Mul(levels, big.NewInt(r.Step()))
	return sum.Add(sum, new(big.Int).Mul(big.NewInt(cells), big.NewInt(r.Values.At(0))))
}

// describeValues says what the values have in common.
func (r Refuter) describeValues() string {
	step := r.Step()
	switch remainder := (r.Values.At(0)%step + step) % step; {
	case step == 1:
		return "whole numbers"
	case step == 2 && remainder == 1:
		return "odd numbers"
	case remainder == 0:
		return fmt.Sprint("multiples of ", step)
	default:
		return fmt.Sprintf("numbers of the form %dk+%d", step, remainder)
	}
}

// describeCombination writes such as "row 1 to row 3 and column 1 to column 3, less 9 opposite pairs".
func describeCombination(weights []int64, names []GroupName) string {
	type share struct {
		plural string
		weight int64
	}
	var shares []share
	members := map[share][]int{}
	for i, weight := range weights {
		s := share{names[i].Plural, weight}
		if members[s] = append(members[s], i); len(members[s]) == 1 && weight != 0 {
			shares = append(shares, s)
		}
	}
	var added, subtracted []string
	for _, s := range shares {
		parts := describeGroups(members[s], names)
		if times := max(s.weight, -s.weight); times > 1 {
			for i := range parts {
				parts[i] += " " + timesWord(times)
			}
		}
		if s.weight > 0 {
			added = append(added, parts...)
		} else {
			subtracted = append(subtracted, parts...)
		}
	}
	if len(subtracted) == 0 {
		return listed(added)
	}
	return cmp.Or(listed(added), "nothing") + ", less " + listed(subtracted)
}

// Of one family, up to maxNamedRuns groups or runs of groups are named. More are only counted.
const maxNamedRuns = 4

// describeGroups takes the ascending places of some groups of one family.
func describeGroups(places []int, names []GroupName) (parts []string) {
	for rest := places; len(rest) > 0; {
		run := 1
		for run < len(rest) && rest[run] == rest[0]+run {
			run++
		}
		if run < 3 {
			parts, rest = append(parts, names[rest[0]].Name), rest[1:]
		} else {
			parts, rest = append(parts, names[rest[0]].Name+" to "+names[rest[run-1]].Name), rest[run:]
		}
	}
	// A name with a comma of its own would be hard to pick out of a list.
	isHardToRead := len(places) > 1 && strings.Contains(parts[0], ",")
	if len(parts) > maxNamedRuns || isHardToRead {
		return []string{fmt.Sprintf("%d of the %s", len(places), names[places[0]].Plural)}
	}
	return parts
}

func timesWord(times int64) string {
	if times == 2 {
		return "twice"
	}
	return fmt.Sprint(times, " times")
}

// listed writes such as "a, b and c".
func listed(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func (r Refuter) describeResidues(u *model.Unplaceable) string {
	divisor := r.inValues(big.NewInt(int64(len(u.Counts))), 0)
	var parts []string
	for residue, count := range u.Counts {
		remainder := new(big.Int).Mod(r.inValues(big.NewInt(int64(residue)), 1), divisor)
		if count == 1 {
			parts = append(parts, fmt.Sprintf("one value leaves %v", remainder))
		} else if count > 1 {
			parts = append(parts, fmt.Sprintf("%d values leave %v", count, remainder))
		}
	}
	verdict := "no way to place those remainders suits every sum"
	if u.BySize {
		verdict = "any way to place those remainders that suits every sum needs values that add up to too much or too little"
	}
	return fmt.Sprintf("when divided by %v, %s; and %s", divisor, listed(parts), verdict)
}
