package read

import (
	"cmp"
	"io"
	"iter"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// maxNumbers is the most that a list of values may have.
const maxNumbers = 1_000_000

// Numbers reads all the numbers of a file, each as [magicsquare.ParseFractions] takes it, in any layout that a square may have, and in rows
// of any length. It may have comments and labels, but no other words. A fault is an [*Error].
func Numbers(file io.Reader) (numbers []string, _ error) {
	// A list has no shape that could show a wrong guess, so any guess is an error.
	var doubt error
	in := Reader{Exact: true, Warn: func(w Warning) { doubt = cmp.Or(doubt, error((*Error)(&w))) }}.begin(false)
	in.IsList, in.MaxRow = true, maxNumbers
	err := in.tables(file, func(rows iter.Seq[*table.Row]) error {
		for r := range rows {
			switch {
			case r.Fault != nil:
				return r.Fault
			case len(r.First) > 0, r.Blank != nil, r.InLabel > 0:
				return r.Culprit().NotANumber()
			case len(numbers)+r.Width() > maxNumbers:
				return r.At.Faultf("a list is past the limit of 1,000,000 values")
			}
			for _, number := range r.Doubts {
				in.tellOfSpelling(number)
			}
			for _, value := range r.Values {
				numbers = append(numbers, in.Spell(value))
			}
		}
		return nil
	})
	if err == nil && len(numbers) == 0 {
		err = &Error{Reason: "there is no number in it"}
	}
	if err = cmp.Or(in.located(err), doubt); err != nil {
		return nil, err
	}
	return numbers, nil
}
