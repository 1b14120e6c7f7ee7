package main

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

const maxThreads = 4096

// choicesNote is the annotation that lists what a flag takes.
const choicesNote = "choices"

// choiceFlag declares a flag that takes one of some names. Its default is
// whatever *value holds.
func choiceFlag[T ~string](flags *pflag.FlagSet, value *T, name, usage string, choices ...T) {
	names := asStrings(choices)
	flags.Func(name, "", func(typed string) error {
		if *value = T(strings.ToLower(typed)); slices.Contains(choices, *value) {
			return nil
		}
		return request.Unknown(name, typed, names)
	})
	offerChoices(flags.Lookup(name), usage, string(*value), names)
}

func asStrings[T ~string](choices []T) []string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return names
}

// offerChoices names a flag's choices in its help, and for completion.
func offerChoices(flag *pflag.Flag, usage, usual string, names []string) {
	marked := slices.Clone(names)
	if i := slices.Index(names, usual); i >= 0 {
		marked[i] += " (default)"
	}
	flag.Usage, flag.Annotations = usage+": "+strings.Join(marked, ", "), map[string][]string{choicesNote: names}
}

// numberFlag declares a flag that takes a whole number within a range.
func numberFlag[T int | int64](flags *pflag.FlagSet, value *T, name, usage string, least, most T) {
	flags.Func(name, usage, func(typed string) (err error) {
		*value, err = request.ParseNumber(typed, least, most)
		return err
	})
}

func defineThreadsFlag(flags *pflag.FlagSet, threads *int) {
	numberFlag(flags, threads, "threads", "use up to `K` threads (default: all cores)", 1, maxThreads)
}

// shareFlag declares a flag that takes a share, such as 0.05 or 5%.
func shareFlag(flags *pflag.FlagSet, value *float64, name, usage string, least, most float64) {
	flags.Func(name, usage, func(typed string) (err error) {
		*value, err = request.ParseShare(typed, least, most)
		return err
	})
}

func defineJSONFlag(flags *pflag.FlagSet) *bool {
	return flags.Bool("json", false, "print each result as one line of JSON")
}

func defineSeedFlag(flags *pflag.FlagSet, usage string) *int64 {
	seed := int64(1)
	numberFlag(flags, &seed, "seed", usage, math.MinInt64, math.MaxInt64)
	return &seed
}
