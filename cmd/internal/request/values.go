package request

import (
	"errors"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/encode/read"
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

// withFilesListed puts the numbers of each file in the place of its name. It also returns the name of the last file.
func (r Rules) withFilesListed(field message.Field, typed string) (list, file string, err error) {
	items := strings.Split(typed, ",")
	for i, item := range items {
		name, isFile := strings.CutPrefix(strings.TrimSpace(item), "@")
		switch {
		case !isFile:
			continue
		case r.Open == nil:
			return "", "", unreadable(field, errors.New("no file can be read here: list the numbers"))
		case name == "":
			return "", "", unreadable(field, errors.New("@ needs the name of a file after it"))
		}
		if items[i], err = r.listIn(name); err != nil {
			return "", "", blame(field, err).inFile(name)
		}
		file = name
	}
	return strings.Join(items, ","), file, nil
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
