package main

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var rootCommand = command{
	name:     "magicsquare",
	examples: []string{"magicsquare serve", "magicsquare count 4", "magicsquare construct 6 | magicsquare check"},
	subcommands: []command{
		countCommand, listCommand, solveCommand, constructCommand, checkCommand,
		exportCommand, decodeCommand, estimateCommand, puzzleCommand, serveCommand, jobCommand, completionCommand,
	},
}

func run(args []string) error {
	if len(args) > 0 && (args[0] == "--version" || args[0] == "version") {
		return show(os.Stdout, "magicsquare "+version()+"\n")
	}
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // or else every start on Windows lists the running processes
	root := rootCommand.newCobraCommand()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(explainFlagError)
	root.PersistentPreRunE = prepareToComplete
	var helpErr error // cobra has no way to return it
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { helpErr = show(os.Stdout, helpText(cmd)) })
	switch cmd, rest := leadingCommand(root, args); {
	case !cmd.DisableFlagParsing:
		args = negativesLast(cmd.Flags(), args)
	case cmd.HasSubCommands() && len(rest) > 0 && strings.HasPrefix(rest[0], "-"):
		// Cobra would look past the flag for a command, and must guess whether it takes a value.
		err := runWithoutSubcommand(cmd, rest)
		return cmp.Or(err, helpErr)
	}
	root.SetArgs(args)
	err := root.Execute()
	return cmp.Or(err, helpErr)
}

// leadingCommand returns the command that the first arguments name, and the others.
func leadingCommand(cmd *cobra.Command, args []string) (*cobra.Command, []string) {
	for _, sub := range cmd.Commands() {
		if len(args) > 0 && sub.Name() == args[0] {
			return leadingCommand(sub, args[1:])
		}
	}
	return cmd, args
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
