package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
)

var shells = []string{"bash", "zsh", "fish", "powershell"}

//go:embed completion.bash
var bashShim string

var completionCommand = command{
	name:      "completion",
	arguments: "SHELL",
	summary:   "Print completions for bash, zsh, fish or powershell",
	examples: []string{
		"source <(magicsquare completion bash)",
		"magicsquare completion zsh -o ~/.zfunc/_magicsquare",
		"magicsquare completion fish | source",
	},
	completeArgument: completeShell,
	everyday:         []string{"output"},
	define:           defineCompletion,
}

func defineCompletion(_ *pflag.FlagSet, env *environment) action {
	return func(ctx context.Context, args []string) error {
		root := env.command.Root()
		write, known := map[string]func(io.Writer) error{
			"bash":       func(out io.Writer) error { return cmp.Or(root.GenBashCompletionV2(out, false), show(out, bashShim)) },
			"zsh":        root.GenZshCompletion,
			"fish":       func(out io.Writer) error { return root.GenFishCompletion(out, true) },
			"powershell": root.GenPowerShellCompletionWithDesc,
		}[strings.Join(args, " ")]
		if !known {
			return errors.New("completion takes the name of a shell, and knows " + words.List(shells))
		}
		return env.writeOutput(ctx, write)
	}
}

func completeShell(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return shells, cobra.ShellCompDirectiveNoFileComp
}
