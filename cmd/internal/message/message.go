// Package message holds what is said to a user about the fields of a request. A message names a field
// and does not spell it, because each front end has a word of its own: --allow-repeats, or “Allow repeats”.
package message

import (
	"fmt"
	"strings"
)

// A Message becomes text when a front end supplies its wording.
type Message interface {
	In(Wording) string
}

// A Wording says how one front end refers to a field, and to the text in it unless that is empty.
type Wording func(Setting) string

// Text is a message that names no field. What a user typed belongs in one of these, which never changes it.
type Text string

// In returns the text as it is.
func (t Text) In(Wording) string { return string(t) }

// A Setting is a field with some text in it. A field that is only on or off has no Text.
type Setting struct {
	Field Field
	Text  string
}

// In names the field with its text.
func (s Setting) In(wording Wording) string { return wording(s) }

// Format puts messages in the places of a pattern's %s verbs, as in Format("give %s or %s", Sum, Product).
func Format(pattern string, parts ...Message) Message { return formatted{pattern, parts} }

type formatted struct {
	pattern string
	parts   []Message
}

func (f formatted) In(wording Wording) string {
	texts := make([]any, len(f.parts))
	for i, part := range f.parts {
		texts[i] = part.In(wording)
	}
	return fmt.Sprintf(f.pattern, texts...)
}

// A Reason is a message from the library. Its public API gives finished sentences, in which the
// only field that front ends name differently is [Givens], and that one goes by its own name.
type Reason string

// In returns the reason, with the front end's word for the givens.
func (r Reason) In(wording Wording) string {
	return strings.ReplaceAll(string(r), string(Givens), Givens.In(wording))
}
