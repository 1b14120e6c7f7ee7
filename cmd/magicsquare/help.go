package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addHelpCommand stands in for cobra's, which is only at the top, and exits 0 on an unknown name.
func addHelpCommand(group *cobra.Command) {
	help := &cobra.Command{
		Use: "help", Short: "Show a command's flags", Hidden: true, DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error { return showHelpOn(group, args) },
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
			if topic, rest, err := group.Find(args); err == nil && len(rest) == 0 {
				for _, sub := range listedCommands(topic) {
					names = append(names, cobra.CompletionWithDesc(sub.Name(), sub.Short))
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
	}
	group.SetHelpCommand(help)
	group.AddCommand(help)
}

func showHelpOn(group *cobra.Command, path []string) error {
	topic, rest, err := group.Find(path)
	switch {
	case err != nil:
		return err
	case topic.Hidden:
		topic = topic.Parent()
	case topic.HasSubCommands() && len(rest) > 0 && !strings.HasPrefix(rest[0], "-"):
		return unknownCommand(topic, rest[0])
	}
	return topic.Help()
}

func listedCommands(group *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(group.Commands()), func(sub *cobra.Command) bool { return sub.Hidden })
}

// everydayNote is the annotation of a command that names its everyday flags.
const everydayNote = "everyday"

// flagsByAudience divides a command's flags, but for --help, into the everyday ones and the specialists'.
func flagsByAudience(cmd *cobra.Command) (everyday, specialist []*pflag.Flag) {
	for name := range strings.FieldsSeq(cmd.Annotations[everydayNote]) {
		everyday = append(everyday, cmd.Flags().Lookup(name))
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if f.Name != "help" && !slices.Contains(everyday, f) {
			specialist = append(specialist, f)
		}
	})
	return everyday, specialist
}

// helpText stands in for cobra's, so that what most people need comes first and fits a screen.
func helpText(cmd *cobra.Command) string {
	if cmd.HasSubCommands() {
		return overview(cmd)
	}
	everyday, specialist := flagsByAudience(cmd)
	return fmt.Sprintf("Usage: %s\n%s.\n\nEveryday flags:\n%s\nExamples:\n%s\n\nFlags for specialists:\n%s",
		cmd.UseLine(), cmd.Short, flagsHelp(everyday), cmd.Example, flagsHelp(specialist))
}

func flagsHelp(flags []*pflag.Flag) string {
	var text strings.Builder
	for _, f := range flags {
		text.WriteString(flagHelp(f))
	}
	return text.String()
}

// describeFlag returns how a flag is typed, such as "-o, --output FILE", and what it does.
func describeFlag(f *pflag.Flag) (typed, meaning string) {
	placeholder, meaning := pflag.UnquoteUsage(f)
	typed = strings.TrimSpace("--" + f.Name + " " + placeholder)
	if f.Shorthand != "" {
		typed = "-" + f.Shorthand + ", " + typed
	}
	return typed, meaning
}

// flagHelp stands in for pflag's, which spends half of the width on "[=true|false]".
func flagHelp(f *pflag.Flag) (text string) {
	const indent, width = 23, 80
	typed, meaning := describeFlag(f)
	line := fmt.Sprintf("%-*s", indent-1, "  "+typed)
	for word := range strings.FieldsSeq(meaning) {
		if utf8.RuneCountInString(line+" "+word) > width {
			text, line = text+line+"\n", strings.Repeat(" ", indent-1)
		}
		line += " " + word
	}
	return text + line + "\n"
}

func overview(group *cobra.Command) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: %s COMMAND [arguments] [flags]\n\n", group.CommandPath())
	for _, sub := range listedCommands(group) {
		fmt.Fprintf(&text, "  %-24s %s\n", sub.Use, sub.Short)
	}
	fmt.Fprintf(&text, "\nExamples:\n%s\n\n%s COMMAND --help shows a command's flags.\n", group.Example, group.CommandPath())
	if !group.HasParent() {
		text.WriteString("magicsquare --version shows the version.\nExit codes: 0 done, 1 a definite no, 2 bad usage or input, 3 no answer.\n")
	}
	return text.String()
}
