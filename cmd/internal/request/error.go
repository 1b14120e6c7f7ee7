package request

import "strings"

// A Field is one part of a request.
type Field string

// The fields. Those that a [magicsquare.ProblemError] can name are spelt as it spells them.
const (
	Order        Field = "order"
	Kind         Field = "kind"
	Values       Field = "values"
	Sum          Field = "sum"
	Product      Field = "product"
	Groups       Field = "groups"
	Givens       Field = "givens"
	Blank        Field = "blank"
	Sheet        Field = "sheet"
	Normal       Field = "normal"
	AllowRepeats Field = "allow-repeats"
	Multiply     Field = "multiply"
)

// A Namer says how a front end refers to a field, and to some text in it unless that is empty.
type Namer func(field Field, text string) string

// An Error says which field of a request is at fault, and why.
type Error struct {
	Field Field
	// Square is where the givens begin, if the fault is with one square of them.
	// A fault in their text is instead a wrapped [*read.Error], with a place of its own.
	Square Position
	// File, unless empty, is the file of values that could not be opened or read.
	File string

	cause error
	// words, unless nil, takes the place of the cause's message.
	words func(Namer) string
}

// A Position is a place in the givens. Line is 0 for none.
type Position struct {
	Line int
	// Cell is like "Sheet1!B2", in a workbook.
	Cell string
}

// Explain gives the reason, with the front end's names for any fields that it mentions.
func (e *Error) Explain(name Namer) string {
	if e.words == nil {
		return e.cause.Error()
	}
	return e.words(name)
}

func (e *Error) Error() string {
	return e.Explain(func(field Field, text string) string { return strings.TrimSpace(string(field) + " " + text) })
}

func (e *Error) Unwrap() error { return e.cause }

// unreadable is the error for text that its field cannot take.
func unreadable(field Field, cause error) *Error {
	return &Error{Field: field, cause: cause, words: func(name Namer) string { return name(field, "") + ": " + cause.Error() }}
}
