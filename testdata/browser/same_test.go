package browser

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// recordExchanges keeps each request that a Worker is given, with its reply.
const recordExchanges = `window.exchanges = [];
	window.Worker = class extends Worker {
		constructor(script) {
			super(script);
			this.addEventListener('message', ({ data }) => {
				if (data.type === 'part') this.exchange.reply += new TextDecoder().decode(data.bytes);
				if (data.type === 'free' && this.exchange) exchanges.push(this.exchange);
			});
		}
		postMessage(message) {
			if (message.path) this.exchange = { path: message.path, body: new TextDecoder().decode(message.body), reply: '' };
			super.postMessage(message);
		}
	};`

func TestTheFileGivesTheSameRepliesAsTheServer(t *testing.T) {
	needsTheFile(t)
	server, stop, err := startServer(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	p := openAfter(t, recordExchanges, "")
	for _, c := range [][2]string{
		{"check", "grid=8_1_6*3_5_7*4_9_3&did=check"},
		{"solve", "order=7&grid=1_49&did=solve"},
		{"construct", "view=construct&order=10"},
		{"count", "view=count&order=4&by=1,1&counted=1"},
		{"puzzle", "view=worksheet&order=4&difficulty=hard&seed=7"},
	} {
		p.MustEval("query => { history.pushState(null, '', '?' + query); dispatchEvent(new PopStateEvent('popstate')); }", c[1])
		p.until("exchanges.map(({ path }) => `[${path}]`)", "[api/"+c[0]+"]")
	}
	progress := regexp.MustCompile(`(?m)^\{"progress".*\n`)
	for _, e := range p.MustEval("() => exchanges").Arr() {
		path, body := e.Get("path").Str(), e.Get("body").Str()
		response, err := http.Post(server+path, "application/x-www-form-urlencoded", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		reply, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if got, want := progress.ReplaceAllString(e.Get("reply").Str(), ""), progress.ReplaceAllString(string(reply), ""); got != want {
			t.Errorf("%s %s: the file says %.500s, and the server %.500s", path, body, got, want)
		}
	}
}
