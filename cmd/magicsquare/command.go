package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/words"
)

// An action is a command's work, given the arguments that are not flags.
type action func(ctx context.Context, args []string) error

type command struct {
	name, arguments, summary string
	examples                 []string
	// define declares the command's flags, and returns the action that reads them.
	define func(flags *pflag.FlagSet, env *environment) action
}

func commands() []command {
	return []command{countCommand, listCommand, solveCommand, constructCommand, checkCommand, exportCommand, decodeCommand}
}

func run(args []string) error {
	if len(args) == 0 {
		_ = show(os.Stderr, overview())
		return exitStatus(exitBadInput)
	}
	name, args := args[0], args[1:]
	switch name {
	case "--version", "version":
		return show(os.Stdout, "magicsquare "+version()+"\n")
	case "--help", "-h", "help":
		if len(args) == 0 {
			return show(os.Stdout, overview())
		}
		name, args = args[0], []string{"--help"}
	}
	var names []string
	for _, c := range commands() {
		if c.name == name {
			return c.run(args)
		}
		names = append(names, c.name)
	}
	if strings.HasPrefix(name, "-") {
		return fmt.Errorf("%s needs a command before it: the commands are %s", name, words.List(names))
	}
	return unknown("command", name, names)
}

func (c command) run(args []string) error {
	flags, env := pflag.NewFlagSet(c.name, pflag.ContinueOnError), new(environment)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	action := c.define(flags, env)
	env.defineFlags(flags)
	err := flags.Parse(negativesLast(flags, args))
	if errors.Is(err, pflag.ErrHelp) {
		return show(os.Stdout, c.help(flags))
	}
	if err != nil {
		return c.flagError(flags, err)
	}
	return supervise(env, action, flags.Args())
}

// negativesLast moves an argument such as -3 behind "--", so that it is refused
// as an order and not as a flag. One that is a flag's value stays.
func negativesLast(flags *pflag.FlagSet, args []string) []string {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		flag := flags.Lookup(strings.TrimPrefix(arg, "--"))
		if len(arg) == 2 && arg[0] == '-' {
			flag = flags.ShorthandLookup(arg[1:])
		}
		switch {
		case len(arg) < 2 || arg[0] != '-':
		case flag != nil && flag.NoOptDefVal == "":
			i++
		case '0' <= arg[1] && arg[1] <= '9' && !slices.Contains(args, "--"):
			return slices.Concat(args[:i], args[i+1:], []string{"--", arg})
		}
	}
	return args
}

func (c command) flagError(flags *pflag.FlagSet, err error) error {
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
	names := []string{"--help"}
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	if typed == "--json" && flags.Lookup("format") != nil {
		return fmt.Errorf("%s has no flag --json: did you mean --format json?", c.name)
	}
	if near := nearest("--"+strings.TrimLeft(typed, "-"), names); near != "" {
		return fmt.Errorf("%s has no flag %s: did you mean %s?", c.name, typed, near)
	}
	return fmt.Errorf("%s has no flag %s: see magicsquare %s --help", c.name, typed, c.name)
}

func (c command) help(flags *pflag.FlagSet) string {
	const indent, width = 22, 80
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: magicsquare %s %s [flags]\n%s.\n\n", c.name, c.arguments, c.summary)
	flags.VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		line := "  --" + f.Name + " " + value
		if f.Shorthand != "" {
			line = "  -" + f.Shorthand + ", " + line[2:]
		}
		line = fmt.Sprintf("%-*s", indent-1, line)
		for word := range strings.FieldsSeq(usage) {
			if utf8.RuneCountInString(line+" "+word) > width {
				text.WriteString(line + "\n")
				line = strings.Repeat(" ", indent-1)
			}
			line += " " + word
		}
		text.WriteString(line + "\n")
	})
	fmt.Fprintf(&text, "\nExamples:\n  %s\n", strings.Join(c.examples, "\n  "))
	return text.String()
}

func overview() string {
	var text strings.Builder
	text.WriteString("Usage: magicsquare COMMAND [arguments] [flags]\n\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-24s %s\n", c.name+" "+c.arguments, c.summary)
	}
	text.WriteString(`
Examples:
  magicsquare count 4
  magicsquare construct 6 | magicsquare check

magicsquare COMMAND --help shows a command's flags, and --version the version.
Exit codes: 0 done, 1 a definite no, 2 bad usage or input, 3 no answer.
`)
	return text.String()
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func show(w io.Writer, text string) error {
	_, err := io.WriteString(w, text)
	return err
}
