package main

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const screenLines = 24

func TestEverydayHelpFitsAScreen(t *testing.T) {
	for commands := []*cobra.Command{rootCommand.newCobraCommand()}; len(commands) > 0; commands = commands[1:] {
		commands = append(commands, listedCommands(commands[0])...)
		text := helpText(commands[0])
		everyday, _, _ := strings.Cut(text, "\nFlags for specialists:")
		if strings.Count(everyday, "\n") > screenLines || !strings.Contains(everyday, "Examples:\n  ") || strings.Contains(text, "`") {
			t.Errorf("%s:\n%s", nameOf(commands[0]), text)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if utf8.RuneCountInString(line) > 80 {
				t.Errorf("%s: too wide: %s", nameOf(commands[0]), line)
			}
		}
	}
}

func TestHelpShowsEveryFlagOnce(t *testing.T) {
	for _, cmd := range leafCommands(rootCommand.newCobraCommand()) {
		text := helpText(cmd)
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if times := strings.Count(text, "\n"+flagHelp(f)); f.Name != "help" && times != 1 {
				t.Errorf("%s shows --%s %d times", nameOf(cmd), f.Name, times)
			}
		})
	}
}
