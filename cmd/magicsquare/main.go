// Magicsquare counts, lists, constructs and checks magic squares. Run it with --help
// for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/magicsquare/magicsquare"
	_ "github.com/magicsquare/magicsquare/cmd/magicsquare/internal/restart"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// The exit codes.
const (
	exitNo       = 1
	exitBadInput = 2
	exitNoAnswer = 3
	exitSignal   = 128 // plus the signal's number
)

// SIGHUP and SIGPIPE have these numbers on every system, but no names in WebAssembly.
const (
	hangUp     = syscall.Signal(1)
	brokenPipe = syscall.Signal(13)
)

// grace is how long a command gets to stop by itself. One that is blocked on
// input or output never will.
const grace = 300 * time.Millisecond

func main() {
	ballast := make([]byte, ballastBytes)
	err := run(os.Args[1:])
	runtime.KeepAlive(ballast)
	os.Exit(reportError(os.Stderr, err))
}

// A signalled error says which signal stopped the program.
type signalled syscall.Signal

func (s signalled) Error() string { return syscall.Signal(s).String() }

// A timedOut error says how long --timeout allowed.
type timedOut time.Duration

func (t timedOut) Error() string {
	return fmt.Sprintf("timed out after %v, with no complete answer", time.Duration(t))
}

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// supervise runs an action until it ends, a signal comes or time runs out.
func supervise(env *environment, action action, args []string) error {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	if env.timeout > 0 {
		var release func()
		ctx, release = context.WithTimeoutCause(ctx, env.timeout, timedOut(env.timeout))
		defer release()
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	defer signal.Stop(signals)
	if !signal.Ignored(hangUp) { // as it is under nohup
		signal.Notify(signals, hangUp)
	}
	defer env.cleanUp()

	done := make(chan error, 1)
	go func() { done <- action(ctx, args) }()
	var err error
	select {
	case err = <-done:
	case s := <-signals:
		number, _ := s.(syscall.Signal)
		cancel(signalled(number))
		_ = awaitBriefly(done)
		return signalled(number)
	case <-ctx.Done():
		// Some commands have an answer to give even so.
		err = awaitBriefly(done)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return context.Cause(ctx)
	}
	return err
}

func awaitBriefly(done <-chan error) error {
	select {
	case err := <-done:
		return err
	case <-time.After(grace):
		return context.DeadlineExceeded
	}
}

// reportError prints an error, and returns the exit code that goes with it.
func reportError(stderr io.Writer, err error) int {
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if s, ok := errors.AsType[signalled](err); ok {
		return exitSignal + int(s)
	}
	if isClosedPipe(err) {
		return exitSignal + int(brokenPipe)
	}
	warn(stderr, err)
	return exitCode(err)
}

func exitCode(err error) int {
	switch {
	case is[*job.DamageError](err):
		return exitBadInput
	case is[*magicsquare.NoSquareError](err), is[*solve.CrossCheckError](err):
		return exitNo
	case is[*solve.OutOfReachError](err), is[*job.UnfinishedError](err), is[timedOut](err), errors.Is(err, encode.ErrUnknown), errors.Is(err, construct.ErrNoMethod):
		return exitNoAnswer
	default:
		return exitBadInput
	}
}

func warn(stderr io.Writer, err error) { _, _ = fmt.Fprintln(stderr, "magicsquare:", err) }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
