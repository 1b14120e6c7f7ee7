package main

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"
)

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

func (c command) overview() string {
	var text strings.Builder
	path := strings.TrimSpace("magicsquare " + c.name)
	fmt.Fprintf(&text, "Usage: %s COMMAND [arguments] [flags]\n\n", path)
	for _, sub := range c.subcommands {
		fmt.Fprintf(&text, "  %-24s %s\n", sub.name+" "+sub.arguments, sub.summary)
	}
	fmt.Fprintf(&text, "\nExamples:\n  %s\n\n%s COMMAND --help shows a command's flags.\n", strings.Join(c.examples, "\n  "), path)
	if c.name == "" {
		text.WriteString("magicsquare --version shows the version.\nExit codes: 0 done, 1 a definite no, 2 bad usage or input, 3 no answer.\n")
	}
	return text.String()
}
