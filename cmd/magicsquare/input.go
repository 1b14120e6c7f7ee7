package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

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
		return located(name, work(os.Stdin))
	}
	file, err := os.Open(name)
	if err != nil {
		return located(name, err)
	}
	defer func() { _ = file.Close() }()
	return located(name, work(file))
}

// An inputError is a fault of one file, after which others can still be read.
type inputError struct {
	error
}

// faultAt names a file and, unless it is 0, a line.
func faultAt(name string, line int, err error) error {
	if line == 0 {
		return inputError{fmt.Errorf("%s: %w", displayName(name), err)}
	}
	return inputError{fmt.Errorf("%s:%d: %w", displayName(name), line, err)}
}

func located(name string, err error) error {
	if bad, ok := errors.AsType[*read.Error](err); ok {
		if bad.Line > 0 {
			return inputError{fmt.Errorf("%s:%w", displayName(name), err)}
		}
		return faultAt(name, 0, err)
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
