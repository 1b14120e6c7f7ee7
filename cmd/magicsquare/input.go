package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/encode/read"
)

// stdinName stands for standard input, on the command line and in JSON.
const stdinName = "-"

// orStdin returns the files named or, if there are none, standard input.
func orStdin(names []string, missing string) ([]string, error) {
	switch {
	case len(names) > 0:
		return names, nil
	case isTerminal(os.Stdin):
		return nil, errors.New(missing)
	default:
		return []string{stdinName}, nil
	}
}

// withInput opens a file for the work, and puts the file's name to any error of reading.
func withInput(name string, work func(file *os.File) error) error {
	if name == stdinName {
		return withFileName(name, work(os.Stdin))
	}
	file, err := os.Open(name)
	if err != nil {
		return withFileName(name, err)
	}
	defer func() { _ = file.Close() }()
	return withFileName(name, work(file))
}

// An inputError is a fault of one file, after which others can still be read.
type inputError struct {
	error
}

// faultAt names a file and, unless it is 0, a line.
func faultAt(name string, line int, err error) error { return faultIn(placeIn(name, line, ""), err) }

func faultIn(place present.Place, err error) error {
	return inputError{fmt.Errorf("%v: %w", place, err)}
}

func placeIn(name string, line int, cell string) present.Place {
	return present.Place{File: name, Shown: displayName(name), Line: line, Cell: cell}
}

// inFile puts a file's name before what the reader says of it.
func inFile(name string, said *read.Error) string {
	if said.Line == 0 {
		return displayName(name) + ": " + said.Error()
	}
	return displayName(name) + ":" + said.Error()
}

// warningsOf returns a function that prints the reader's doubts about a file.
func warningsOf(name string) func(read.Warning) {
	return func(w read.Warning) { warn(os.Stderr, errors.New("warning: "+inFile(name, (*read.Error)(&w)))) }
}

func defineSheetFlag(flags *pflag.FlagSet, sheet *string) {
	flags.StringVar(sheet, "sheet", "", "read only the sheet `NAME` of a workbook")
}

func withFileName(name string, err error) error {
	if bad, ok := errors.AsType[*read.Error](err); ok {
		return inputError{errors.New(inFile(name, bad))}
	}
	if bad, ok := errors.AsType[*fs.PathError](err); ok && (bad.Op == "open" || bad.Op == "read") {
		if bad.Path != os.Stdin.Name() {
			name = bad.Path
		}
		return faultAt(name, 0, bad.Err)
	}
	return err
}

// displayName keeps a name's control characters from acting on the terminal.
func displayName(name string) string {
	switch {
	case name == stdinName:
		return "stdin"
	case name == "" || strings.ContainsFunc(name, unicode.IsControl):
		return strconv.Quote(name)
	default:
		return name
	}
}

// sizeOf returns the size of a file, or 0 for a pipe.
func sizeOf(file *os.File) int64 {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return info.Size()
	}
	return 0
}
