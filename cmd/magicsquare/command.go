package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// An action is a command's work, given the arguments that are not flags.
type action func(ctx context.Context, args []string) error

type command struct {
	name, arguments, summary string
	examples                 []string
	// everyday names the flags that the help shows first, in this order. The others are for specialists.
	everyday []string
	// completeArgument is nil where a shell has nothing to offer.
	completeArgument cobra.CompletionFunc
	// define declares the command's flags, and returns the action that reads them.
	define func(flags *pflag.FlagSet, env *environment) action
	// subcommands, if there are any, take the place of define.
	subcommands []command
}

// newCobraCommand builds the command, and all those under it.
func (c command) newCobraCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: strings.TrimSpace(c.name + " " + c.arguments), Short: c.summary, Example: "  " + strings.Join(c.examples, "\n  "),
		Args: cobra.ArbitraryArgs, ValidArgsFunction: c.completeArgument,
		Annotations: map[string]string{everydayNote: strings.Join(c.everyday, " ")},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolP("help", "h", false, "show the flags, and examples")
	if c.subcommands != nil {
		for _, sub := range c.subcommands {
			cmd.AddCommand(sub.newCobraCommand())
		}
		addHelpCommand(cmd)
		cmd.DisableFlagParsing, cmd.RunE = true, runWithoutSubcommand
		return cmd
	}
	env := &environment{command: cmd}
	action := c.define(flags, env)
	env.defineFlags(flags)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return supervise(env, action, args) }
	return cmd
}

// nameOf returns a name such as "job plan".
func nameOf(cmd *cobra.Command) string {
	return strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
}
