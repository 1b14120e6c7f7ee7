// Package web is the page of magicsquare serve. Its script posts the page's state to a job, which
// fills in a task from it, as a command does from its flags, and replies with the result as JSON or a download.
package web

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"
)

// Options suit a server to its machine.
type Options struct {
	// Host is a name by which it may be reached, besides its addresses and localhost.
	Host string
	// Cores is how many threads one count may have.
	Cores int
}

// Serve answers until the context ends.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	s := &http.Server{
		Handler: NewHandler(options), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 30 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: maxForm,
	}
	defer context.AfterFunc(ctx, func() { _ = s.Close() })()
	err := s.Serve(listener)
	return cmp.Or(ctx.Err(), err)
}

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// NewHandler returns the page and its jobs. Only a POST does any work, so that no other origin can ask for some.
func NewHandler(options Options) http.Handler {
	mux, s := http.NewServeMux(), &server{cores: options.Cores, queues: newQueues()}
	mux.HandleFunc("GET /{$}", servePage)
	mux.HandleFunc("GET /static/{file}", serveStatic)
	mux.HandleFunc("POST /api/{job}", s.serveJob)
	mux.HandleFunc("POST /api/{job}/command", serveCommand)
	ownOrigin := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		if !isOwnHost(r, options.Host) {
			http.Error(w, "This server does not answer to that host name. Use the address that it printed.", http.StatusForbidden)
			return
		}
		ownOrigin.ServeHTTP(w, r)
	})
}

// isOwnHost keeps out a site whose name has been pointed at this machine. Any port will do, as a tunnel changes it.
func isOwnHost(r *http.Request, named string) bool {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = strings.Trim(r.Host, "[]")
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || host == named || local != nil && ip == local.AddrPort().Addr().Unmap()
	}
	if machine, _ := os.Hostname(); local != nil && !local.IP.IsLoopback() && host != "" && strings.EqualFold(host, machine) {
		return true
	}
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, named)
}
