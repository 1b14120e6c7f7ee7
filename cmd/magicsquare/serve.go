package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/web"
)

var serveCommand = command{
	name:     "serve",
	summary:  "Open a web page for checking, solving and worksheets",
	examples: []string{"magicsquare serve", "magicsquare serve --addr 127.0.0.1:8080 --no-open"},
	everyday: []string{"addr", "no-open"},
	define:   defineServe,
}

func defineServe(flags *pflag.FlagSet, env *environment) action {
	addr := flags.String("addr", "127.0.0.1:0", "listen at `HOST:PORT` (default: a free port of 127.0.0.1)")
	proxies := flags.StringArray("allow-host", nil, "also answer to the host `NAME`, as behind a proxy (may be repeated)")
	noOpen := flags.Bool("no-open", false, "do not open a browser")
	return func(ctx context.Context, args []string) error {
		host, _, err := net.SplitHostPort(*addr)
		switch {
		case len(args) > 0:
			return fmt.Errorf("unexpected %.40q: an address goes after --addr", args[0])
		case err != nil:
			return fmt.Errorf("--addr: %.60q is not HOST:PORT, such as 127.0.0.1:8080", *addr)
		}
		if i := slices.IndexFunc(*proxies, isNoHostName); i >= 0 {
			return fmt.Errorf("--allow-host: %.60q is not one host's name, such as squares.example.org", (*proxies)[i])
		}
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", *addr)
		if err != nil {
			return fmt.Errorf("--addr: cannot listen at %.60s: %w", *addr, firstCause(err))
		}
		defer func() { _ = listener.Close() }()
		at := *listener.Addr().(*net.TCPAddr)
		if !at.IP.IsLoopback() {
			warn(os.Stderr, errors.New("warning: there is no login, so anyone who can reach this address can use the page"))
		}
		if at.IP.IsUnspecified() {
			at.IP = net.IPv4(127, 0, 0, 1)
		}
		address := "http://" + at.String() + "/"
		if err := env.writeOutput(ctx, func(out io.Writer) error { return show(out, address+"\n") }); err != nil {
			return err
		}
		if env.toTerminal() {
			_ = show(os.Stderr, "Press Ctrl+C to stop.\n")
			if !*noOpen {
				go openBrowser(address)
			}
		}
		// With a thread to spare for every piece of work, it is the system that shares out the cores, and it favours what is brief.
		cores := runtime.GOMAXPROCS(0)
		runtime.GOMAXPROCS(cores + web.SpareThreads)
		return web.Serve(ctx, listener, web.Options{Host: host, Proxies: *proxies, Cores: cores})
	}
}

// isNoHostName catches what no request could match: a whole address, a list, a pattern, or a name that is not in its ASCII form.
func isNoHostName(name string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]"
	return name == "" || strings.Trim(strings.ToLower(name), allowed) != ""
}

// firstCause strips the names of calls that package net wraps an error in.
func firstCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func openBrowser(address string) {
	if err := browse(address); err != nil {
		warn(os.Stderr, errors.New("no browser could be opened: open that address in one"))
	}
}
