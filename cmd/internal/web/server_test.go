package web

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func newServer(t *testing.T) *httptest.Server {
	t.Helper()
	s := httptest.NewServer(NewHandler(Options{Cores: 1}))
	t.Cleanup(s.Close)
	return s
}

func start(ctx context.Context, s *httptest.Server, path, body string, headers ...string) (*http.Response, error) {
	method, path, _ := strings.Cut(path, " ")
	r, _ := http.NewRequestWithContext(ctx, method, s.URL+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	return s.Client().Do(r)
}

func ask(t *testing.T, s *httptest.Server, path, body string, headers ...string) (status int, text string) {
	t.Helper()
	response, err := start(t.Context(), s, path, body, headers...)
	if err != nil {
		t.Error(err)
		return 0, ""
	}
	defer func() { _ = response.Body.Close() }()
	if got := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(got, "default-src 'none'") || strings.Contains(got, "unsafe") {
		t.Errorf("%s has the policy %q", path, got)
	}
	all, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(all)
}

func TestOnlyItsOwnPageIsServed(t *testing.T) {
	s := newServer(t)
	for _, c := range []struct {
		path    string
		headers []string
		want    int
	}{
		{"GET /", nil, 200},
		{"GET /static/app.js", []string{"Host", "localhost:80"}, 200},
		{"GET /", []string{"Host", "other.example"}, 403},
		{"GET /", []string{"Host", "localhost.other.example:80"}, 403},
		{"GET /static/..%2fpage.html", nil, 400},
		{"GET /api/count", nil, 405},
		{"POST /api/count", []string{"Origin", s.URL}, 200},
		{"POST /api/count", []string{"Origin", "http://other.example"}, 403},
		{"POST /api/count", []string{"Origin", "null"}, 403},
		{"POST /api/count", []string{"Sec-Fetch-Site", "same-site"}, 403},
		{"POST /api/nothing", nil, 404},
	} {
		if status, text := ask(t, s, c.path, "", c.headers...); status != c.want {
			t.Errorf("%s with %v: got %d %s, want %d", c.path, c.headers, status, text, c.want)
		}
	}
}

func TestAProxyIsServedUnderItsAllowedName(t *testing.T) {
	s := httptest.NewServer(NewHandler(Options{Cores: 1, Proxies: []string{"Squares.example", "192.0.2.7:8080"}}))
	defer s.Close()
	for _, c := range []struct {
		headers []string
		want    int
	}{
		{[]string{"Host", "squares.example:8443", "Origin", "https://squares.example:8443", "Sec-Fetch-Site", "same-origin"}, 200},
		{[]string{"Host", "192.0.2.7"}, 200},
		{[]string{"Origin", "http://squares.example"}, 200}, // the proxy has rewritten the host
		{[]string{"Origin", "https://squares.example", "Sec-Fetch-Site", "cross-site"}, 403},
		{[]string{"Host", "squares.example", "Origin", "http://other.example"}, 403},
		{[]string{"Host", "other.example", "Origin", "http://squares.example"}, 403},
	} {
		if status, text := ask(t, s, "POST /api/check", "", c.headers...); status != c.want {
			t.Errorf("%v: got %d %s, want %d", c.headers, status, text, c.want)
		}
	}
	if _, text := ask(t, s, "GET /", "", "Host", "other.example"); !strings.Contains(text, "--allow-host") {
		t.Errorf("another name is told %q", text)
	}
}

func TestAWatcherIsToldTheLimitOfTheQueue(t *testing.T) {
	var limit time.Duration
	var tooLong string
	jobs := NewJobs(Options{Watch: func(d time.Duration, words string) { limit, tooLong = d, words }})
	jobs.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/export", nil))
	if limit != 30*time.Second || !strings.Contains(tooLong, "limit of 30 seconds") {
		t.Errorf("got %v, %q", limit, tooLong)
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

// jobs has a job, its form, and part of its answer.
var jobs = [][3]string{
	{"check", "grid=8_1_6*3_5_7*4_9_2", `"passes":true,"headline":"Magic, order 3, sum 15;`},
	{"check", "grid=8_1_6*3_5_8", `"rows":[{"total":"15","holds":true},{"total":"16","fault":"1 over"},{"total":""}]`},
	{"check", "grid=2_9_5*7_6_3", `"rows":[{"total":"16","fault":"1 over"},{"total":"16","fault":"1 over"},`},
	{"check", "grid=2_7_15", `"rows":[{"total":"24"},`},
	{"check", "grid=7_2_9*8_6_4*3_10", `"rows":[{"total":"18","holds":true},`},
	{"check", "grid=2_7_6*9_5_1*4_8_3", `short of 15."],"mendable":true}`},
	{"check", "grid=8_8_10&values=1..9", `"faults":["repeated","repeated","not allowed",""`},
	{"check", "grid=0,8_0.1_0.6*0.3_0.5_0.7*0.4_0.9_0.3&did=check", `"repair":[{"cell":8,"value":"0.2"}]`},
	{"check", "grid=1_1_1*1_1_1*1_1_1", `(“Allow repeats” would let them)`},
	{"check", "grid=2_9_12*36_6_1*3_4_17&multiply=1", `{"total":"204","fault":"too small"}`},
	{"check", "grid=8_1_6*3_5_7*4_9_2&groups=1.1_1.2", `"groups":[{"total":"9","fault":"1 short"}]`},
	{"solve", "grid=2__4**__8&did=hint", `"steps":[{"cell":1,"value":"9",`},
	{"solve", "grid=__0**8_3", `"cells":["7","5","0","-3","4","11","8","3","1"]`},
	{"solve", "grid=4__3*_2 1/2", `"cells":["4","1/2","3",`},
	{"solve", "order=4&grid=1_2_3", `With “Numbers” set to any, there is a square."],"offer":{"label":"Try that","sets":{"values":"any"}},"conflict":[0,1,2]`},
	{"solve", "grid=1_2", `No 3×3 magic square has these numbers: `},
	{"solve", "grid=1", `\nThis number is at fault:\n  1 at row 1, column 1"`},
	{"solve", "grid=2__4**__8", `"remarks":["This is the only solution."]`},
	{"check", "grid=8_1_6*3_5_7*4_9_2&groups=1.1_1.2", `"Group a sums to 9, not 10."`},
	{"solve", "grid=2_7*_15", `"assumed":"The 15 at row 2, column 2 is not one of 1 to 9,`},
	{"construct", "order=3&method=siamese-right", `"cells":["8","1","6","3","5","7","4","9","2"]`},
	{"construct", "order=201", `{"headline":"Magic, order 201, sum 4060401;`},
	{"verify", "order=3", "among the 8 that gophersat enumerates"},
	{"count", "order=4", `{"total":"7,040","classes":"880",`},
	{"count", "values=1..10&by=sum", `"bars":[{"value":"15","total":"8","share":1},{"value":"18","total":"8","share":1}]`},
	{"count", "values=2-10", `{"total":"8",`},
	{"count", "values=-4 to 4&sum=0", `{"total":"8",`},
	{"count", "values=2 4 6 8 10 12 14 16 18&sum=30", `{"total":"8",`},
	{"count", "grid=8&keep=1", `{"total":"2",`},
	{"count", "order=6", `"estimable":true`},
	{"count", "order=10&kind=semi&values=0,1&allow-repeats=1&sum=3", `and repeats","reason":"Only the total is given: `},
	{"estimate", "order=5&kind=pandiagonal", "Exactly 3,600 "},
	{"list", "order=4&up-to-symmetry=1&page=74", `["7","14","4","9","15","6","12","1","2","3","13","16","10","11","5","8"]],"more":false`},
	{"list", "format=csv&limit=1", "2,7,6\n9,5,1\n4,3,8\n"},
	{"puzzle", "format=html&title=<i>x", "&lt;i&gt;x</h1>"},
	{"puzzle", "preview=1&title=<i>x", `"body":"\n\u003csection\u003e\n\u003ch1 dir=\"auto\"\u003e\u0026lt;i\u0026gt;x`},
	{"puzzle", "format=html&sums=30", "Sum 30"},
	{"puzzle", "format=html&multiply=1", "Product "},
	{"export", "format=opb", "#variable= 117"},
	{"save", "grid=1½__x&order=2&format=csv", "3/2,.\n.,.\n"},
	{"open", gzipped("A = [8 1 6; 3 5 7; 4 9 2]"), `"rows":[["8","1","6"],`},
	{"open", "1/2\t\t3\n\t2\t\n\t\t7\n", `"rows":[["1/2","","3"],["","2",""],["","","7"]]`},
}

func TestEveryJobAnswersRightlyAmongThirtyAtOnce(t *testing.T) {
	var clients sync.WaitGroup
	s := newServer(t)
	for i := range max(30, len(jobs)) {
		clients.Go(func() {
			job := jobs[i%len(jobs)]
			if _, text := ask(t, s, "POST /api/"+job[0], job[1]); !strings.Contains(text, job[2]) {
				t.Errorf("%s %q: got %.2000s, want %s", job[0], job[1], text, job[2])
			}
		})
	}
	clients.Wait()
}

func TestADownloadThatIsCutShortSaysSoInItsName(t *testing.T) {
	s := newServer(t)
	for limit, name := range map[string]string{"7": `"first-7-squares.csv"`, "8": `"squares.csv"`} {
		response, err := start(t.Context(), s, "POST /api/list", "format=csv&limit="+limit)
		if err != nil {
			t.Fatal(err)
		}
		if hasMore := response.Header.Get(hasMoreHeader) != ""; hasMore != (limit == "7") {
			t.Errorf("%s of the 8 come with the headers %v", limit, response.Header)
		}
		if _ = response.Body.Close(); !strings.Contains(response.Header.Get("Content-Disposition"), name) {
			t.Errorf("%s of the 8 come as %s", limit, response.Header.Get("Content-Disposition"))
		}
	}
}

func TestARefusalNamesItsFieldInThePagesWords(t *testing.T) {
	s := newServer(t)
	for _, c := range [][4]string{
		{"check", "order=31", "order", "the most is 30"},
		{"check", "grid=_1/0", "grid", "At row 1, column 2"},
		{"check", "values=@server.go", "values", "No file can be read here"},
		{"count", "values=bfile:server.go", "values", "No file can be read here"},
		{"count", "by=type", "by", "order 4"},
		{"solve", "values=1..9&grid=0", "grid", "0 is not among the values"},
		{"solve", "values=1..9&grid=12", "values", "“Numbers” set to 1..99"},
		{"solve", "groups=4.4", "groups", "outside a square of order 3"},
		{"count", "sum=givens (engine: x)", "sum", `"\"givens (engine: x)\" is not`},
		{"count", "sum=x", "sum", "not a whole number"},
		{"count", "values=1..20000", "values", "up to 10,000"},
		{"count", "by=9,9", "by", "outside"},
		{"construct", "order=4&method=lux", "method", "4k+2"},
		{"construct", "order=1001", "order", "the most is 1,000"},
		{"puzzle", "order=7", "order", "6"},
		{"puzzle", "sums=20", "sums", `"No 3×3 magic square has sum 20`},
		{"puzzle", "sums=3..x", "sums", "not a number"},
		{"puzzle", "count=121", "count", "120"},
		{"puzzle", "title=a%00", "title", "not text"},
		{"export", "order=17", "order", "cell variables"},
		{"open", "1 2 3\n4 5\n", "file", "At line 2"},
		{"open", strings.Repeat(strings.Repeat("1 ", 31)+"\n", 31), "file", "up to 30"},
		{"open", "10000 1\n1 1 1\n", "file", "up to 30"},
		{"open", gzipped(strings.Repeat(" ", maxUnpacked+1)), "file", "16 MiB"},
		{"open", strings.Repeat(" ", maxFile+1), "", "2.0 MiB"},
		{"check", strings.Repeat("a", maxForm+1), "", "256 KiB"},
	} {
		_, text := ask(t, s, "POST /api/"+c[0], c[1])
		if !strings.Contains(text, c[3]) || strings.Contains(text, "--") || c[2] != "" && !strings.Contains(text, `"field":"`+c[2]+`"`) {
			t.Errorf("%s %.40q: got %s, want %s: %s", c[0], c[1], text, c[2], c[3])
		}
	}
}

// If a count went on without its request, the last could never begin, and the server could not close.
func TestCountsStopWithTheirRequestsAndHoldNothingElseUp(t *testing.T) {
	s := newServer(t)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	for range countsAtOnce {
		response, err := start(ctx, s, "POST /api/count", "order=4&values=1..70")
		if err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(response.Body).ReadString('\n'); !strings.Contains(line, "progress") {
			t.Fatalf("a count began with %q", line)
		}
	}
	for _, job := range jobs {
		if job[0] == "check" || job[0] == "verify" {
			if _, text := ask(t, s, "POST /api/"+job[0], job[1]); !strings.Contains(text, job[2]) {
				t.Errorf("beside the counts, %s gave %s", job[0], text)
			}
		}
	}
	leave()
	if _, text := ask(t, s, "POST /api/count", ""); !strings.Contains(text, `"total":"8"`) {
		t.Errorf("after the counts, got %s", text)
	}
}

func TestAQueueRefusesWhatWaitsOrWorksTooLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, slow := newQueues()[countingWithRepeats], make(chan error)
		go func() { slow <- q.run(t.Context(), func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }) }()
		time.Sleep(time.Second)
		if err := q.run(t.Context(), func(context.Context) error { return nil }); err == nil || refusalOf(err).status != http.StatusServiceUnavailable {
			t.Errorf("the second got %v", err)
		}
		if err := <-slow; !strings.Contains(err.Error(), "limit of 10 minutes") {
			t.Errorf("the first got %v", err)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	handler := NewHandler(Options{})
	for b.Loop() {
		handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://localhost/api/check", strings.NewReader(jobs[3][1])))
	}
}
