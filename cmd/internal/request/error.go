package request

import (
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
)

// An Error says which field of a request is at fault, and why.
type Error struct {
	Field   message.Field
	Message message.Message
	// IsUnreadable means that the field's text could not be read at all. The message is then
	// only about that text, so the front end must show which field it was in.
	IsUnreadable bool
	// Square is where the givens begin, if the fault is with one square of them.
	// A fault in their text is instead a wrapped [*read.Error], with a place of its own.
	Square Position
	// File, unless empty, is the file of values that could not be opened or read.
	File string

	cause error
}

// A Position is a place in the givens. Line is 0 for none.
type Position struct {
	Line int
	// Cell is like "Sheet1!B2", in a workbook.
	Cell string
}

// Error calls each field by its own name.
func (e *Error) Error() string {
	return e.Message.In(func(s message.Setting) string { return strings.TrimSpace(string(s.Field) + " " + s.Text) })
}

func (e *Error) Unwrap() error { return e.cause }

// blame attributes an error to a field.
func blame(field message.Field, cause error) *Error {
	return &Error{Field: field, Message: message.Text(cause.Error()), cause: cause}
}

// unreadable is the error for text that its field cannot take.
func unreadable(field message.Field, cause error) *Error {
	e := blame(field, cause)
	e.IsUnreadable = true
	return e
}

// at says which square of the givens is at fault.
func (e *Error) at(square Position) *Error {
	e.Square = square
	return e
}

// inFile says which file of values is at fault.
func (e *Error) inFile(name string) *Error {
	e.File = name
	return e
}
