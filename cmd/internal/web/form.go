package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// A form is the page's state, as its address has it.
type form struct {
	url.Values
	file []byte
}

func (f form) checkText() error {
	for field, texts := range f.Values {
		spaces := "\t"
		if field == "instructions" {
			spaces = "\t\r\n"
		}
		isControl := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune(spaces, r) }
		if !utf8.ValidString(texts[0]) || strings.ContainsFunc(texts[0], isControl) {
			return refuse(field, "this has a character that is not text")
		}
	}
	return nil
}

func (f form) text(field string) string { return strings.TrimSpace(f.Get(field)) }

func (f form) isOn(field string) bool { return f.Get(field) != "" }

// number returns the usual one if the field is empty.
func (f form) number(field string, usual, least, most int) (int, error) {
	if f.text(field) == "" {
		return usual, nil
	}
	number, err := request.ParseNumber(f.text(field), least, most)
	if err != nil {
		return 0, refuse(field, err.Error())
	}
	return number, nil
}

// choice returns the first if the field is empty.
func choice[T ~string](f form, field string, choices ...T) (T, error) {
	chosen := cmp.Or(T(f.text(field)), choices[0])
	if !slices.Contains(choices, chosen) {
		return "", refuse(field, fmt.Sprintf("%.40q is not one of the choices", chosen))
	}
	return chosen, nil
}
