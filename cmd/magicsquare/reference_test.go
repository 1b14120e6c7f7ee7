package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

const (
	flagsPage    = repository + "/docs/reference/flags.md"
	rewriteFlags = "go test ./cmd/magicsquare -run FlagsPage -update"
)

var update = flag.Bool("update", false, "rewrite the manual's page of flags")

func TestTheFlagsPageIsUpToDate(t *testing.T) {
	want := flagsPageText()
	if *update {
		if err := os.WriteFile(flagsPage, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if readPage(t, flagsPage) != want {
		t.Errorf("%s is not what the commands say: run %s", flagsPage, rewriteFlags)
	}
}

// A flagRow is a flag with one meaning, and the commands in which it has that meaning.
type flagRow struct {
	typed, meaning string
	commands       []string
}

// flagRows returns the rows of all the commands, in the order of their help.
func flagRows() (rows []flagRow, commands []string) {
	cobra.EnableCommandSorting = false // as in run, which another test may have called
	for _, cmd := range leafCommands(rootCommand.newCobraCommand()) {
		commands = append(commands, nameOf(cmd))
		for _, f := range slices.Concat(flagsByAudience(cmd)) {
			typed, meaning := describeFlag(f)
			i := slices.IndexFunc(rows, func(row flagRow) bool { return row.typed == typed && row.meaning == meaning })
			if i < 0 {
				i, rows = len(rows), append(rows, flagRow{typed: typed, meaning: meaning})
			}
			rows[i].commands = append(rows[i].commands, nameOf(cmd))
		}
	}
	return rows, commands
}

func flagsPageText() string {
	var page strings.Builder
	page.WriteString("# Flags\n\n[Stating a problem](problems.md) and [Commands](commands.md) have the details.\n")
	fmt.Fprintf(&page, "This page is generated from the commands' help, by `%s`.\n", rewriteFlags)

	rows, commands := flagRows()
	page.WriteString("\n## Shared flags\n\n" + sharedTable(rows, len(commands)))
	for _, name := range commands {
		var table strings.Builder
		for _, row := range rows {
			if slices.Equal(row.commands, []string{name}) {
				fmt.Fprintf(&table, "| `%s` | %s |\n", row.typed, row.meaning)
			}
		}
		if table.Len() > 0 {
			fmt.Fprintf(&page, "\n## %s\n\n| Flag | Meaning |\n|---|---|\n%s", name, &table)
		}
	}
	return page.String()
}

// sharedTable has the rows that belong to several commands. Those of the same commands stand together.
func sharedTable(rows []flagRow, allCommands int) string {
	shared := slices.DeleteFunc(slices.Clone(rows), func(row flagRow) bool { return len(row.commands) == 1 })
	slices.SortStableFunc(shared, func(a, b flagRow) int {
		return cmp.Or(len(b.commands)-len(a.commands), slices.Compare(a.commands, b.commands))
	})
	var table strings.Builder
	table.WriteString("| Flag | Meaning | Commands |\n|---|---|---|\n")
	for _, row := range shared {
		commands := strings.Join(row.commands, ", ")
		if len(row.commands) == allCommands {
			commands = "all"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s |\n", row.typed, row.meaning, commands)
	}
	return table.String()
}
