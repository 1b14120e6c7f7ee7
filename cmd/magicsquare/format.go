package main

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
)

var (
	errJSONAndFormat = errors.New("--json reports on the answer, and --format prints it: give one")
	errStepsAsData   = errors.New("steps are sentences, which csv, json and svg cannot hold: ask for each by itself")
)

// formatFlags say how squares are to be shown.
type formatFlags struct {
	// chosen is the command's usual format, unless --format is given.
	chosen   magicsquare.Format
	flags    *pflag.FlagSet
	pictures []magicsquare.Format
	env      *environment
	path     bool
}

func defineFormatFlag(flags *pflag.FlagSet, env *environment, usual magicsquare.Format, morePictures ...magicsquare.Format) *formatFlags {
	f := &formatFlags{chosen: usual, flags: flags, pictures: append([]magicsquare.Format{present.SVG}, morePictures...), env: env}
	choiceFlag(flags, &f.chosen, "format", "the output's `FORMAT`", append(present.SquareFormats(), morePictures...)...)
	env.format = func() string { return string(f.format()) }
	return f
}

// defineFormatFlags is for commands that print whole squares.
func defineFormatFlags(flags *pflag.FlagSet, env *environment, usual magicsquare.Format) *formatFlags {
	f := defineFormatFlag(flags, env, usual)
	flags.BoolVar(&f.path, "path", false, "in svg, join the cells in order of value")
	return f
}

// format returns the one that is named, or else the picture that -o's name promises.
func (f *formatFlags) format() magicsquare.Format {
	if promised := magicsquare.Format(f.env.outputExtension()); !f.flags.Changed("format") && slices.Contains(f.pictures, promised) {
		return promised
	}
	return f.chosen
}

func (f *formatFlags) holdsSentences() bool {
	return f.format() == magicsquare.Grid || f.format() == magicsquare.Flat
}

// print has the work show its squares, which have at least so many cells.
func (f *formatFlags) print(out io.Writer, cells int, work func(*present.SquareWriter) error) error {
	switch isPicture := f.format() == present.SVG; {
	case f.path && !isPicture:
		return errors.New("--path draws a line in a picture, so it needs --format svg")
	case isPicture && cells > picture.MaxCells:
		return picture.ErrTooLarge
	}
	w := present.NewSquareWriter(out, f.format(), f.path)
	err := work(w)
	if err != nil && !is[exitStatus](err) {
		return cmp.Or(err, w.Flush())
	}
	return cmp.Or(w.Close(), err)
}
