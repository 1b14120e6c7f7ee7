package magicsquare

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/internal/primes"
)

const (
	maxProgression = 2_000_000_000 // This fits in an int on every platform.
	maxList        = 1_000_000
)

// Values is a set of integers, in ascending order. An arithmetic progression
// takes no memory, however long it is. The zero Values is empty, which a
// [Problem] reads as 1..n².
type Values struct {
	first int64
	// step is unsigned, because the difference of two values may not fit in an int64.
	step  uint64
	count int
	// list is nil for a progression.
	list []int64
	// unbounded means all the whole numbers. The count is then 0.
	unbounded bool
}

// AnyValues returns all the whole numbers or, in a problem that multiplies, the positive
// ones. They cannot be listed, so their Len is 0.
func AnyValues() Values { return Values{unbounded: true} }

// IsAny reports whether the values are [AnyValues].
func (v Values) IsAny() bool { return v.unbounded }

// isDefault reports whether nothing is said of the values.
func (v Values) isDefault() bool { return v.count == 0 && !v.unbounded }

// Primes returns those from first to last, of which there may be up to 1,000,000.
func Primes(first, last int64) (Values, error) {
	if last < first {
		return Values{}, errBackwards(first, last)
	}
	all, complete := primes.Between(first, last, maxList)
	switch {
	case !complete:
		return Values{}, invalid("values", fmt.Sprintf("the primes from %d to %d are past the limit of 1,000,000 values: a range of 15,000,000 numbers always fits", first, last))
	case len(all) == 0:
		return Values{}, invalid("values", fmt.Sprintf("there is no prime from %d to %d", first, last))
	default:
		return List(all...)
	}
}

// PerfectSquares returns those from first to last, of which there may be up to 1,000,000. 0 is one.
func PerfectSquares(first, last int64) (Values, error) {
	if last < first {
		return Values{}, errBackwards(first, last)
	}
	from, to := squaresUpTo(max(first, 0)-1), squaresUpTo(last)
	switch {
	case to-from > maxList:
		return Values{}, invalid("values", fmt.Sprintf("the perfect squares from %d to %d are past the limit of 1,000,000 values", first, last))
	case to == from:
		return Values{}, invalid("values", fmt.Sprintf("there is no perfect square from %d to %d", first, last))
	}
	all := make([]int64, 0, to-from)
	for root := from; root < to; root++ {
		all = append(all, root*root)
	}
	return List(all...)
}

// squaresUpTo counts the perfect squares from 0 to last. That is also the root of the next one.
func squaresUpTo(last int64) int64 {
	if last < 0 {
		return 0
	}
	return new(big.Int).Sqrt(big.NewInt(last)).Int64() + 1
}

func errBackwards(first, last int64) error {
	return invalid("values", fmt.Sprintf("the range %d..%d runs backwards: write %[2]d..%[1]d", first, last))
}

// Range returns first, first+step, ... as far as last. It holds at most
// 2,000,000,000 values.
func Range(first, last, step int64) (Values, error) { return Notation{}.newRange(first, last, step) }

// newRange is [Range] for numerators. The notation only spells them in errors.
func (n Notation) newRange(first, last, step int64) (Values, error) {
	from, to := n.Spell(first), n.Spell(last)
	switch {
	case step < 1 && n.IsWhole():
		return Values{}, invalid("values", fmt.Sprintf("the step of %s..%s is %d: it must be 1 or more", from, to, step))
	case step < 1:
		return Values{}, invalid("values", fmt.Sprintf("the step of %s..%s is %s: it must be more than 0", from, to, n.Spell(step)))
	case last < first:
		return Values{}, invalid("values", fmt.Sprintf("the range %s..%s runs backwards: write %[2]s..%[1]s", from, to))
	}
	steps := uint64(last-first) / uint64(step)
	if steps >= maxProgression {
		return Values{}, invalid("values", fmt.Sprintf("the range %s..%s is past the limit of 2,000,000,000 values", from, to))
	}
	return Values{first: first, step: uint64(step), count: int(steps) + 1}, nil
}

// List returns the set of the given values, of which none may be repeated.
func List(values ...int64) (Values, error) { return Notation{}.newList(values) }

// newList is [List] for numerators. The notation only spells them in errors.
func (n Notation) newList(values []int64) (Values, error) {
	if len(values) == 0 {
		return Values{}, invalid("values", "the list of values is empty")
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	set := Values{first: sorted[0], step: 1, count: len(sorted)}
	if len(sorted) > 1 {
		set.step = uint64(sorted[1] - sorted[0])
	}
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return Values{}, invalid("values", fmt.Sprintf("the value %s is listed twice: each is used at most once", n.Spell(sorted[i])))
		}
		if uint64(sorted[i]-sorted[i-1]) != set.step {
			set.list = sorted
		}
	}
	return set, nil
}

// Len returns the number of values.
func (v Values) Len() int { return v.count }

// At returns the k-th smallest value, counted from 0. Like a slice index, it panics out of range.
func (v Values) At(k int) int64 {
	if v.list != nil {
		return v.list[k]
	}
	if uint(k) >= uint(v.count) {
		panic("magicsquare: Values.At is out of range")
	}
	return v.first + int64(uint64(k)*v.step)
}

// Index returns the k for which At(k) is value, and whether there is one.
func (v Values) Index(value int64) (int, bool) {
	if v.list != nil {
		return slices.BinarySearch(v.list, value)
	}
	k := uint64(value - v.first)
	if v.step > 1 {
		if k%v.step != 0 {
			return 0, false
		}
		k /= v.step
	}
	return int(k), value >= v.first && k < uint64(v.count)
}

func (v Values) has(value int64) bool {
	_, found := v.Index(value)
	return found
}

// IsProgression reports whether the values are evenly spaced.
func (v Values) IsProgression() bool { return v.list == nil }

// String writes the set as [ParseValues] reads it. Equal sets give equal text.
func (v Values) String() string { return Notation{}.SpellValues(v) }

// SpellValues writes a set of numerators as [ParseFractions] reads it.
func (n Notation) SpellValues(v Values) string {
	if v.unbounded {
		return "any"
	}
	var items []string
	for from := 0; from < v.count; {
		to := v.runEnd(from)
		item := n.Spell(v.At(from))
		if to-from < 2 {
			to = from
		} else {
			item += ".." + n.Spell(v.At(to))
			step := v.At(from+1) - v.At(from)
			if countsInOnes := step == n.denominator() && v.At(from)%step == 0; !countsInOnes {
				item += ":" + n.Spell(step)
			}
		}
		items = append(items, item)
		from = to + 1
	}
	return strings.Join(items, ",")
}

// nameValues names a set in a message. An uneven set is listed plainly, since the runs that
// SpellValues finds in it, such as 3..7:2 among the primes, are nothing that its user wrote.
func (n Notation) nameValues(v Values) string {
	if v.IsProgression() {
		return n.SpellValues(v)
	}
	const mostListed = 9
	var items []string
	for _, value := range v.list[:min(v.count, mostListed)] {
		items = append(items, n.Spell(value))
	}
	if v.count > mostListed {
		items = append(items[:mostListed/2], "…", n.Spell(v.At(v.count-1)))
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// runEnd returns the last index of the evenly spaced run that starts at from.
func (v Values) runEnd(from int) int {
	if v.list == nil {
		return v.count - 1
	}
	to := min(from+1, v.count-1)
	for to+1 < v.count && v.list[to+1]-v.list[to] == v.list[from+1]-v.list[from] {
		to++
	}
	return to
}

// MarshalText writes the values as [Values.String] does.
func (v Values) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what [ParseValues] does. Empty text is the zero Values.
func (v *Values) UnmarshalText(text []byte) (err error) {
	var values Values
	if len(text) > 0 {
		values, err = ParseValues(string(text))
	}
	if err == nil {
		*v = values
	}
	return err
}
