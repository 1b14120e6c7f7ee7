package request

import (
	"errors"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/encode/read"
)

// parseValues puts the numbers of each file in the place of its name.
func (r Rules) parseValues() (values magicsquare.Values, n magicsquare.Notation, err error) {
	items, file := strings.Split(r.Values, ","), ""
	for i, item := range items {
		name, isFile := strings.CutPrefix(strings.TrimSpace(item), "@")
		switch {
		case !isFile:
			continue
		case r.Open == nil:
			return values, n, unreadable(message.Values, errors.New("no file can be read here: list the numbers"))
		case name == "":
			return values, n, unreadable(message.Values, errors.New("@ needs the name of a file after it"))
		}
		if items[i], err = r.listIn(name); err != nil {
			return values, n, blame(message.Values, err).inFile(name)
		}
		file = name
	}
	switch values, n, err = magicsquare.ParseFractions(strings.Join(items, ",")); {
	case err == nil:
		return values, n, nil
	case len(items) == 1 && file != "":
		return values, n, blame(message.Values, &read.Error{Reason: err.Error()}).inFile(file)
	default:
		return values, n, unreadable(message.Values, err)
	}
}

// listIn returns the numbers of a file, with commas between.
func (r Rules) listIn(name string) (string, error) {
	file, err := r.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	numbers, err := read.Numbers(file)
	return strings.Join(numbers, ","), err
}
