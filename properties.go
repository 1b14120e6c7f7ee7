package magicsquare

import "math/big"

// describe fills in what the sums of a square make it, whatever the rules.
func (s Square) describe(report *Report, e extent) {
	sum := s.sum(Line{Shape: Row})
	magic := s.isOfKind(Magic, sum, e)
	if !magic && !s.isOfKind(Semi, sum, e) {
		return
	}
	if report.Sum, report.Kinds = sum.big(), append(make([]Kind, 0, 6), Semi); !magic {
		return
	}
	report.Kinds = append(report.Kinds, Magic)
	pandiagonal := s.hasLines(Pandiagonal, BrokenDiagonal, sum)
	if pandiagonal {
		report.Kinds = append(report.Kinds, Pandiagonal)
	}
	if s.hasLines(Associative, OppositePair, sum) {
		if report.Kinds = append(report.Kinds, Associative); pandiagonal {
			report.Kinds = append(report.Kinds, Ultra)
		}
	}
	if pandiagonal && MostPerfect.suitsOrder(s.order) && s.hasLines(MostPerfect, Block, sum) {
		report.Kinds = append(report.Kinds, MostPerfect)
	}
	report.Bordered = s.isBordered()
	report.Bimagic = s.powersAgree(2)
	report.Trimagic = report.Bimagic && s.powersAgree(3)
}

// isBordered takes a magic square. What is left inside a ring is magic if each
// line through it loses as much as the others.
func (s Square) isBordered() bool {
	pair := func(r, c, facingR, facingC int) wide { return widen(s.At(r, c)).plus(widen(s.At(facingR, facingC))) }
	for first, last := 0, s.order-1; last-first >= 4; first, last = first+1, last-1 {
		lost := pair(first, first, last, last)
		if pair(first, last, last, first) != lost {
			return false
		}
		for i := first + 1; i < last; i++ {
			if pair(first, i, last, i) != lost || pair(i, first, i, last) != lost {
				return false
			}
		}
	}
	return s.order >= 5
}

// powersAgree reports whether the rows, columns and diagonals have one sum when
// each entry is raised to the power.
func (s Square) powersAgree(power int) bool {
	var first, sum, entry, term big.Int
	for line := range Magic.lines(s.order, Row) {
		sum.SetInt64(0)
		down, across := line.steps(s.order)
		for i, r, c := 0, line.Start.Row, line.Start.Col; i < s.order; i, r, c = i+1, r+down, (c+across)%s.order {
			term.Mul(entry.SetInt64(s.At(r, c)), &entry)
			if power == 3 {
				term.Mul(&term, &entry)
			}
			sum.Add(&sum, &term)
		}
		if line == (Line{}) {
			first.Set(&sum)
		} else if sum.Cmp(&first) != 0 {
			return false
		}
	}
	return true
}

// Values returns the set of the entries. It is an error if one is repeated.
func (s Square) Values() (Values, error) { return List(s.cells...) }
