// Package bfile cuts up the b-files of the OEIS, in which each line has an index and then a term.
package bfile

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/internal/textin"
)

// A Line is one that has more than spaces and a comment.
type Line struct {
	// Number counts every line of the file, from 1.
	Number int
	Words  []string
}

// Lines yields those of a file, which may be gzipped. An error comes last, and is [bufio.ErrTooLong] for a line of over a megabyte.
func Lines(file io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		text, err := textin.Open(file)
		if err != nil {
			yield(Line{}, err)
			return
		}
		scanner, number := bufio.NewScanner(text), 1
		scanner.Buffer(nil, 1<<20)
		// After an error, the scanner would still give the part of a line that it has.
		for scanner.Scan() && scanner.Err() == nil {
			for line := range strings.SplitSeq(scanner.Text(), "\r") {
				data, _, _ := strings.Cut(line, "#")
				if words := strings.Fields(data); len(words) > 0 && !yield(Line{number, words}, nil) {
					return
				}
				number++
			}
		}
		if err := scanner.Err(); err != nil {
			yield(Line{Number: number}, err)
		}
	}
}

// Resembles reports whether a file begins as a b-file does: with two columns, of which the first counts up by one.
func Resembles(file io.Reader) bool {
	// Two lines may count up by chance, and a hundred leave no doubt.
	const fewest, enough = 3, 100
	var lines, previous int64
	for line, err := range Lines(file) {
		if err != nil || lines == enough {
			break
		}
		index, err := strconv.ParseInt(line.Words[0], 10, 64)
		if err != nil || len(line.Words) != 2 {
			return false
		}
		if lines > 0 && index != previous+1 {
			return false
		}
		lines, previous = lines+1, index
	}
	return lines >= fewest
}
