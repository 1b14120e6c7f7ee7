package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/outfile"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/progress"
	"github.com/magicsquare/magicsquare/solve"
)

// An environment is what every command has: where its results go, how long it
// may take, and what must be tidied up if it is cut short.
type environment struct {
	outputPath string
	timeout    time.Duration
	quiet      bool
	command    *cobra.Command
	// format, if the command has --format, returns the one that it will write.
	format func() string

	mu       sync.Mutex
	cleanUps []func()
}

func (env *environment) defineFlags(flags *pflag.FlagSet) {
	flags.FuncP("output", "o", "write to `FILE`, which appears only when complete", func(path string) error {
		if env.outputPath = path; path == "" {
			return errors.New("the file's name is empty")
		}
		return nil
	})
	flags.Func("timeout", "give up after `TIME`, such as 30s or 2h", func(typed string) (err error) {
		if env.timeout, err = time.ParseDuration(typed); err != nil || env.timeout <= 0 {
			return fmt.Errorf("%.40q is not a length of time above 0, such as 500ms, 30s or 2h", typed)
		}
		return nil
	})
	flags.BoolVarP(&env.quiet, "quiet", "q", false, "hide the progress bar")
}

func (env *environment) atExit(cleanUp func()) {
	env.mu.Lock()
	defer env.mu.Unlock()
	env.cleanUps = append(env.cleanUps, cleanUp)
}

func (env *environment) cleanUp() {
	env.mu.Lock()
	defer env.mu.Unlock()
	for _, cleanUp := range env.cleanUps {
		cleanUp()
	}
}

func (env *environment) toStdout() bool { return env.outputPath == "" || env.outputPath == "-" }

// outputExtension returns the end of -o's name, such as "svg", without any ".gz".
func (env *environment) outputExtension() string {
	return strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(strings.ToLower(env.outputPath), ".gz")), ".")
}

func (env *environment) toTerminal() bool { return env.toStdout() && isTerminal(os.Stdout) }

// columns returns the width of the terminal that shows the results, or 0 if none does.
func (env *environment) columns() int {
	if !env.toTerminal() {
		return 0
	}
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return cmp.Or(max(width, 0), 80)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// writeOutput runs the work that writes the results. A file is opened first, so that
// a bad path costs no time, and appears only if the work succeeds or has a verdict to put in it.
func (env *environment) writeOutput(ctx context.Context, work func(io.Writer) error) error {
	if env.toStdout() {
		return work(os.Stdout)
	}
	file, err := outfile.Create(env.outputPath)
	if err != nil {
		return err
	}
	env.atExit(file.Discard)
	if warning := env.misnamedOutput(); warning != nil {
		warn(os.Stderr, warning)
	}
	status := work(file)
	if status != nil && (!is[exitStatus](status) || file.IsEmpty()) {
		return status
	}
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return err
	}
	if err := file.Commit(); err != nil {
		return err
	}
	return status
}

// startProgressBar returns a bar that shows only where one is wanted. Close it
// before printing.
func (env *environment) startProgressBar(wanted bool) *progress.Bar {
	bar := new(progress.Bar)
	if wanted && !env.quiet && isTerminal(os.Stderr) {
		bar = progress.Start(os.Stderr)
		env.atExit(bar.Close)
	}
	return bar
}

func onBar(bar *progress.Bar) func(solve.Progress) {
	return func(p solve.Progress) {
		if p.IsBudget {
			bar.Spend(int64(p.Done), int64(p.Total))
			return
		}
		if bar.Set(string(p.Engine), int64(p.Done), int64(p.Total)); p.Expected > 0 {
			bar.Expect(string(p.Engine), p.Expected)
		}
	}
}

// onBarAs is onBar with a label in place of the engine's name.
func onBarAs(bar *progress.Bar, label string) func(solve.Progress) {
	return func(p solve.Progress) { bar.Set(label, int64(p.Done), int64(p.Total)) }
}
