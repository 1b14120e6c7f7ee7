package request

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/bfile"
)

func (r Rules) parseValues() (values magicsquare.Values, n magicsquare.Notation, err error) {
	list, file, err := r.withFilesListed(message.Values, r.Values)
	if err != nil {
		return values, n, err
	}
	switch values, n, err = magicsquare.ParseFractions(list); {
	case err == nil:
		return values, n, nil
	case file != "" && !strings.Contains(r.Values, ","):
		return values, n, blame(message.Values, &read.Error{Reason: err.Error()}).inFile(file)
	default:
		return values, n, unreadable(message.Values, err)
	}
}

// bFilePrefix comes before the name of an OEIS b-file.
const bFilePrefix = "bfile:"

// cutFilePrefix returns "@" or bFilePrefix, and the name after it. The prefix is empty if the item is not a file.
func cutFilePrefix(item string) (prefix, name string) {
	item = strings.TrimSpace(item)
	for _, prefix := range [...]string{"@", bFilePrefix} {
		if strings.HasPrefix(strings.ToLower(item), prefix) {
			return prefix, item[len(prefix):]
		}
	}
	return "", ""
}

// withFilesListed puts the numbers of each file in the place of its name. It also returns the name of the last file.
func (r Rules) withFilesListed(field message.Field, typed string) (list, file string, err error) {
	items := strings.Split(typed, ",")
	for i, item := range items {
		prefix, name := cutFilePrefix(item)
		switch {
		case prefix == "":
			continue
		case r.Open == nil:
			return "", "", unreadable(field, errors.New("no file can be read here: list the numbers"))
		case name == "":
			return "", "", unreadable(field, errors.New(prefix+" needs the name of a file after it"))
		}
		if items[i], err = r.listIn(field, prefix, name); err != nil {
			return "", "", blame(field, err).inFile(name)
		}
		file = name
	}
	return strings.Join(items, ","), file, nil
}

// listIn returns the numbers of a file, with commas between.
func (r Rules) listIn(field message.Field, prefix, name string) (string, error) {
	file, err := r.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	if prefix == bFilePrefix {
		return listOfTerms(field, file)
	}
	var seen bytes.Buffer
	numbers, err := read.Numbers(io.TeeReader(file, &seen))
	// The warning matters most where the file is refused, as one of its indexes is often a term too.
	if bfile.Resembles(&seen) {
		r.warnOf(name, "its first column counts up by one, and @ takes both columns: for the terms of an OEIS b-file, write "+bFilePrefix+printable(name))
	}
	return strings.Join(numbers, ","), err
}

// listOfTerms is listIn for a b-file. Values are a set, so a term that comes again adds nothing to them.
func listOfTerms(field message.Field, file io.Reader) (string, error) {
	terms, err := read.BFile(file)
	if field == message.Values {
		slices.Sort(terms)
		terms = slices.Compact(terms)
	}
	numbers := make([]string, len(terms))
	for i, term := range terms {
		numbers[i] = strconv.FormatInt(term, 10)
	}
	return strings.Join(numbers, ","), err
}

func (r Rules) warnOf(file, doubt string) {
	if r.WarnOfFile != nil {
		r.WarnOfFile(printable(file) + ": " + doubt)
	}
}

// printable keeps the control characters of a file's name from acting on a terminal.
func printable(name string) string {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}
