package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// runWithoutSubcommand is what a group of commands does if none of them is named.
func runWithoutSubcommand(group *cobra.Command, args []string) error {
	if len(args) == 0 {
		_ = show(os.Stderr, helpText(group))
		return exitStatus(exitBadInput)
	}
	if args[0] == "--help" || args[0] == "-h" {
		return showHelpOn(group, args[1:])
	}
	return unknownCommand(group, args[0])
}

func unknownCommand(group *cobra.Command, typed string) error {
	var names []string
	for _, sub := range listedCommands(group) {
		names = append(names, sub.Name())
	}
	if strings.HasPrefix(typed, "-") {
		return fmt.Errorf("%s needs a command before it: the commands are %s", typed, words.List(names))
	}
	group.SuggestionsMinimumDistance = 1
	if near := group.SuggestionsFor(typed); len(typed) > 1 && len(near) > 0 {
		return fmt.Errorf("unknown command %.40q: did you mean %s?", typed, english.WordSeries(near, "or"))
	}
	return request.Unknown("command", typed, names) // which allows a longer word more slips
}

func explainFlagError(cmd *cobra.Command, err error) error {
	flags, name := cmd.Flags(), nameOf(cmd)
	if flags.Changed("help") {
		return pflag.ErrHelp // whatever follows it
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", bad.GetFlag().Name, bad.Unwrap())
	}
	missing, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := "--" + missing.GetSpecifiedName()
	if letters := missing.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
	}
	var names []string
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	if why := whyNoFigure[name]; typed == "--figure" && why != "" {
		return fmt.Errorf("%s has no flag --figure: %s", name, why)
	}
	if why := whyNoConsecutive[name]; typed == "--consecutive" && why != "" {
		return fmt.Errorf("%s has no flag --consecutive: %s", name, why)
	}
	if typed == "--json" && flags.Lookup("format") != nil {
		return fmt.Errorf("%s has no flag --json: did you mean --format json?", name)
	}
	if typed == "--format" && flags.Lookup("json") != nil {
		return fmt.Errorf("%s has no flag --format: did you mean --json?", name)
	}
	if near := request.Nearest("--"+strings.TrimLeft(typed, "-"), names); near != "" {
		return fmt.Errorf("%s has no flag %s: did you mean %s?", name, typed, near)
	}
	return fmt.Errorf("%s has no flag %s: see magicsquare %s --help", name, typed, name)
}
