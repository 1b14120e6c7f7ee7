package read

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/magicsquare/magicsquare/internal/bfile"
)

// BFile reads the terms of an OEIS b-file, which are the second of its two columns. They keep the file's order, and
// any repeats. There may be up to 1,000,000, and each must fit in 64 bits. A fault in the text is an [*Error].
func BFile(file io.Reader) (terms []int64, _ error) {
	for line, err := range bfile.Lines(file) {
		switch {
		case errors.Is(err, bufio.ErrTooLong):
			return nil, &Error{Line: line.Number, Column: 1, Reason: "the line is too long for a b-file"}
		case errors.Is(err, io.ErrUnexpectedEOF):
			return nil, &Error{Reason: "the file is cut off"}
		case err != nil:
			return nil, err
		case len(terms) == maxNumbers:
			return nil, &Error{Line: line.Number, Column: 1, Reason: "a list is past the limit of 1,000,000 values"}
		}
		term, err := termOf(line)
		if err != nil {
			return nil, &Error{Line: line.Number, Column: 1, Reason: err.Error()}
		}
		terms = append(terms, term)
	}
	if len(terms) == 0 {
		return nil, &Error{Reason: "there is no term in it"}
	}
	return terms, nil
}

// termOf refuses a term that is too large. To pass over it would change a count in silence.
func termOf(line bfile.Line) (int64, error) {
	if _, err := strconv.ParseInt(line.Words[0], 10, 64); err != nil {
		return 0, fmt.Errorf("%.40q is not an index: each line of a b-file has an index, a space and a term", line.Words[0])
	}
	if len(line.Words) != 2 {
		return 0, fmt.Errorf("a b-file has two columns, the index and the term, but this line has %d", len(line.Words))
	}
	switch term, err := strconv.ParseInt(line.Words[1], 10, 64); {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("term %s does not fit in 64 bits: cut the file off before this line", line.Words[0])
	case err != nil:
		return 0, fmt.Errorf("%.40q is not a whole number", line.Words[1])
	default:
		return term, nil
	}
}
