package solve

import (
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// A candidate is a part of a problem that may hold its least square: the problem with one total, and with some values.
type candidate struct {
	total  *big.Int
	values magicsquare.Values
	// tried is the work of the last search, which left it undecided.
	tried uint64
}

// of returns the candidate's part of the whole problem.
func (c *candidate) of(whole system.Problem) system.Problem {
	part := whole.WithTotal(c.total)
	part.Values = c.values
	return part
}

// errTooManyTotals ends the candidates if the rest cannot be listed, which no budget would mend.
var errTooManyTotals = fmt.Errorf("%w: there are too many totals to list", portfolio.ErrNoStrategy)

// candidatesOf yields a candidate for each of some totals. A nil total means that no more can be listed.
func candidatesOf(problem system.Problem, totals iter.Seq[*big.Int]) iter.Seq2[*candidate, error] {
	return func(yield func(*candidate, error) bool) {
		for total := range totals {
			if c, err := candidateOf(problem, total); !yield(c, err) || err != nil {
				return
			}
		}
	}
}

func candidateOf(problem system.Problem, total *big.Int) (*candidate, error) {
	if total == nil {
		return nil, errTooManyTotals
	}
	if !problem.Values.IsAny() || problem.Multiplies() {
		return &candidate{total: total, values: problem.Values}, nil
	}
	// No positive value passes the sum. But a valid problem also has a value for each cell, and has its givens among them.
	most := max(total.Int64(), int64(problem.Board.Len()))
	for _, g := range problem.Givens {
		most = max(most, g.Value)
	}
	values, err := magicsquare.Range(1, most, 1)
	if err != nil {
		return nil, errTooManyTotals
	}
	return &candidate{total: total, values: values}, nil
}

// A candidateQueue holds the open candidates in ascending order of their totals. There may be no end to them, so it
// lists each only when it is asked for.
type candidateQueue struct {
	listed []*candidate
	// next lists one more. It is nil once the listing has ended.
	next func() (*candidate, error, bool)
	// unlisted, unless nil, says why the listing ended while some open candidates were still to come.
	unlisted error
	// ceiling, unless nil, is the total from which all candidates have been dropped.
	ceiling *big.Int
}

// at returns the candidate at a place, from 0, or nil if no more can be listed.
func (q *candidateQueue) at(place int) *candidate {
	for place >= len(q.listed) && q.next != nil {
		switch c, err, isListed := q.next(); {
		case err != nil:
			q.next, q.unlisted = nil, err
		case !isListed, q.reachesCeiling(c):
			q.next = nil
		default:
			q.listed = append(q.listed, c)
		}
	}
	if place >= len(q.listed) {
		return nil
	}
	return q.listed[place]
}

func (q *candidateQueue) drop(place int) { q.listed = slices.Delete(q.listed, place, place+1) }

// dropFrom drops every candidate with a total or a higher one, whether or not it has been listed.
func (q *candidateQueue) dropFrom(total *big.Int) {
	q.ceiling = total
	if first := slices.IndexFunc(q.listed, q.reachesCeiling); first >= 0 {
		q.listed, q.next, q.unlisted = q.listed[:first], nil, nil // those still to come are no lower
	}
}

func (q *candidateQueue) reachesCeiling(c *candidate) bool {
	return q.ceiling != nil && c.total.Cmp(q.ceiling) >= 0
}
