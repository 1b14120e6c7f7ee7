package main

import (
	"errors"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// flagWording names a field by its flag. The givens come in a file that may have no flag, so they are called what they are.
func flagWording(s message.Setting) string {
	switch {
	case s.Field == message.Givens, s.Field == message.Given:
		return string(s.Field)
	case s.Text == "":
		return "--" + string(s.Field)
	default:
		return "--" + string(s.Field) + "=" + s.Text
	}
}

// spacedFlagWording writes --kind semi, and not --kind=semi.
func spacedFlagWording(s message.Setting) string {
	return strings.TrimSpace(s.Field.In(flagWording) + " " + s.Text)
}

// inTermsOfFlags words a request's error for the command line.
func inTermsOfFlags(err error, givenFile string) error {
	bad, ok := errors.AsType[*request.Error](err)
	if !ok {
		return err
	}
	if bad.File != "" {
		return withFileName(bad.File, err)
	}
	said := bad.Message
	if bad.IsUnreadable {
		said = message.Format("%s: %s", bad.Field, said)
	}
	err = errors.New(said.In(flagWording))
	if bad.Square != (request.Position{}) {
		return faultIn(placeIn(givenFile, bad.Square.Line, bad.Square.Cell), err)
	}
	return err
}
