package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/completion"
)

// choicesNote is the annotation that lists what a flag takes.
const choicesNote = "choices"

func completionCommand() command {
	return command{
		name:      "completion",
		arguments: "bash|zsh",
		summary:   "Print a script that completes commands and flags",
		examples:  []string{"source <(magicsquare completion bash)", "magicsquare completion zsh -o ~/.zfunc/_magicsquare"},
		define:    defineCompletion,
	}
}

func defineCompletion(_ *pflag.FlagSet, env *environment) action {
	return func(ctx context.Context, args []string) error {
		script, known := map[string]func([]completion.Command) string{"bash": completion.Bash, "zsh": completion.Zsh}[strings.Join(args, " ")]
		if !known {
			return errors.New("completion takes the name of a shell, and knows bash and zsh")
		}
		return env.output(ctx, func(out io.Writer) error { return show(out, script(describeCommands("", topCommand()))) })
	}
}

// describeCommands lists a command and all those under it.
func describeCommands(path string, c command) (all []completion.Command) {
	described := completion.Command{Path: path, Flags: []completion.Flag{{Name: "--help", Usage: "show the flags, and examples"}}}
	for _, sub := range c.subcommands {
		described.Words = append(described.Words, sub.name)
		all = append(all, describeCommands(strings.TrimSpace(path+" "+sub.name), sub)...)
	}
	if c.subcommands == nil {
		if described.TakesFiles = strings.ToLower(c.arguments) != c.arguments && c.arguments != "N"; c.name == "completion" {
			described.Words = strings.Split(c.arguments, "|")
		}
		flags, _, _ := c.flags()
		flags.VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			flag := completion.Flag{
				Name: "--" + f.Name, Usage: usage, TakesValue: f.NoOptDefVal == "", Choices: f.Annotations[choicesNote], TakesFile: value == "FILE" || value == "DIR",
			}
			if described.Flags = append(described.Flags, flag); f.Shorthand != "" {
				flag.Name = "-" + f.Shorthand
				described.Flags = append(described.Flags, flag)
			}
		})
	}
	return append(all, described)
}
