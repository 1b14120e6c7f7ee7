//go:build js && wasm

// Worker does the page's jobs in a browser, one at a time. The script worker.js starts it, and messages.d.ts says what it posts.
package main

import (
	"bytes"
	"cmp"
	"net/http"
	"runtime"
	"syscall/js"
	"time"

	"github.com/magicsquare/magicsquare/cmd/internal/web"
)

func main() {
	jobs := web.NewJobs(web.Options{Cores: 1, Watch: func(limit time.Duration, tooLong string) {
		post(map[string]any{"type": "limit", "milliseconds": limit.Milliseconds(), "tooLong": tooLong})
	}})
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(jobs, args[0].Get("data"))
		return nil
	}))
	post(map[string]any{"type": "free"})
	select {}
}

// serve lets a panic end the program, as the page then starts another.
func serve(jobs http.Handler, order js.Value) {
	body := make([]byte, order.Get("body").Length())
	js.CopyBytesToGo(body, order.Get("body"))
	r, err := http.NewRequest(http.MethodPost, "/"+order.Get("path").String(), bytes.NewReader(body))
	if err != nil {
		panic(err)
	}
	w := &reply{header: http.Header{}}
	jobs.ServeHTTP(w, r)
	w.Flush()
	post(map[string]any{"type": "free"})
}

func post(message map[string]any) { js.Global().Call("postMessage", message) }

// A reply keeps what is written to it until it is flushed.
type reply struct {
	bytes.Buffer
	header http.Header
	status int
}

func (w *reply) Header() http.Header { return w.header }

func (w *reply) WriteHeader(status int) { w.status = status }

func (w *reply) Flush() {
	headers := map[string]any{}
	for key := range w.header {
		headers[key] = w.header.Get(key)
	}
	part := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(part, w.Bytes())
	w.Reset()
	post(map[string]any{"type": "part", "status": cmp.Or(w.status, http.StatusOK), "headers": headers, "bytes": part})
	// Timers fire only when the work gives way. So an estimate sees its deadline as it reports its progress.
	runtime.Gosched()
}
