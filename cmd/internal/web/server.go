package web

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"
)

// Options suit a server to its machine.
type Options struct {
	// Host is a name by which it may be reached, besides its addresses and localhost.
	Host string
	// Proxies are further names, of whatever passes requests on to it.
	Proxies []string
	// Cores is how many threads one count may have.
	Cores int
	// Watch, unless nil, is told how long each piece of work may take, and what to say if it takes longer.
	// WebAssembly needs that: no timer of Go's fires there while the work is busy, so it must be ended from outside.
	Watch func(limit time.Duration, tooLong string)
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
	mux := NewJobs(options)
	mux.HandleFunc("GET /{$}", servePage)
	mux.HandleFunc("GET /static/{file}", serveStatic)
	ownOrigin := http.NewCrossOriginProtection().Handler(mux)
	names := append([]string{options.Host}, options.Proxies...)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		switch {
		case !isOwnHost(r, names):
			http.Error(w, "This server does not answer to that host name. Use the address that it printed or, behind a proxy or a port forward, "+
				"start it with --allow-host and the name that is in your address bar.", http.StatusForbidden)
		case isFromProxy(r, options.Proxies):
			mux.ServeHTTP(w, r)
		default:
			ownOrigin.ServeHTTP(w, r)
		}
	})
}

// isOwnHost keeps out a site whose name has been pointed at this machine. Any port will do, as a tunnel changes it.
func isOwnHost(r *http.Request, allowed []string) bool {
	host := hostOf(r.Host)
	if host == "" {
		return false
	}
	if host == "localhost" || isAmong(host, allowed) {
		return true
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || local != nil && ip == local.AddrPort().Addr().Unmap()
	}
	machine, _ := os.Hostname()
	return local != nil && !local.IP.IsLoopback() && host == hostOf(machine)
}

// isFromProxy reports whether a page under one of those names made the request. A proxy may have put another
// name in the Host header, and over plain HTTP a browser sends nothing else to show that the origin is the same.
func isFromProxy(r *http.Request, allowed []string) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || r.Header.Get("Sec-Fetch-Site") != "" {
		return false
	}
	return origin.Host != "" && isAmong(hostOf(origin.Host), allowed)
}

func isAmong(host string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return hostOf(name) == host })
}

// hostOf drops any port, and the case.
func hostOf(address string) string {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	return strings.ToLower(host)
}
