package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const loShu = "grid=8_1_6*3_5_7*4_9_2"

// openAfter opens the page with a script that runs before its own, to stand in for another browser.
func openAfter(t *testing.T, script, query string) tab {
	t.Helper()
	p := newTab(t)
	p.MustEvalOnNewDocument(script)
	p.MustNavigate(address + "?" + query).MustWaitLoad()
	return p
}

func needsTheFile(t *testing.T) {
	t.Helper()
	if *form != "file" {
		t.Skip("it needs -form file")
	}
}

func TestTheFileIsAtMostTenMegabytes(t *testing.T) {
	needsTheFile(t)
	if info, err := os.Stat(strings.TrimPrefix(address, "file://")); err != nil {
		t.Error(err)
	} else if info.Size() > 10_000_000 {
		t.Errorf("it has %d bytes", info.Size())
	}
}

func TestTheFileWorksFromAStaticHost(t *testing.T) {
	needsTheFile(t)
	folder, name := path.Split(strings.TrimPrefix(address, "file://"))
	host := httptest.NewServer(http.StripPrefix("/class/", http.FileServer(http.Dir(folder))))
	defer host.Close()
	page := browser.MustPage(host.URL + "/class/" + name + "?" + loShu)
	defer page.MustClose()
	p := tab{page.MustWaitLoad(), t}
	p.shows("#verdict", "Magic, order 3")
	p.click("nav [data-view=count]")
	p.until("location.href", "/class/"+name+"?"+loShu+"&view=count")
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	missing := "structuredClone"
	if *form == "file" {
		missing = "DecompressionStream"
	}
	// The page's other scripts may throw there, which a tab would take for a failure.
	page := browser.MustPage()
	t.Cleanup(page.MustClose)
	page.MustEvalOnNewDocument("delete window." + missing)
	tab{page.MustNavigate(address).MustWaitLoad(), t}.shows("body", "This browser is too old")
}

func TestTheAddressCatchesUpWhenHistoryRefusesChanges(t *testing.T) {
	p := openAfter(t, `window.isRefusing = true;
		for (const how of ['pushState', 'replaceState']) history[how] = function (...args) {
			if (isRefusing) throw new DOMException('too many changes', 'SecurityError');
			History.prototype[how].apply(this, args);
		};`, "")
	p.click("nav [data-view=count]")
	p.until("document.body.dataset.view", "count")
	p.MustEval("() => { isRefusing = false; }")
	p.until("location.search", "view=count")
}

func TestTheStateGoesInTheFragmentWhereNothingElseMayChange(t *testing.T) {
	p := openAfter(t, `for (const how of ['pushState', 'replaceState']) history[how] = function (state, title, url) {
			if (!url.startsWith('#')) throw new DOMException('only the fragment may change', 'SecurityError');
			History.prototype[how].call(this, state, title, url);
		};`, loShu)
	p.click("nav [data-view=count]")
	p.until("location.hash", "view=count")
	p.MustReload().MustWaitLoad()
	p.until("document.body.dataset.view", "count")
	p.MustEval("() => history.back()")
	p.shows("#verdict", "Magic, order 3")
}

// watchWorkers keeps the set of those that are counting.
const watchWorkers = `window.counting = new Set();
	window.Worker = class extends Worker {
		postMessage(message) {
			if (message.path === 'api/count') counting.add(this);
			super.postMessage(message);
		}
		terminate() {
			counting.delete(this);
			super.terminate();
		}
	};`

const longCount = "view=count&order=4&values=1..70&counted=1"

func TestStoppingEndsTheWorkerAndTypingNeverWaitsForIt(t *testing.T) {
	needsTheFile(t)
	p := openAfter(t, watchWorkers, longCount+"&grid=16_3_2_13*5_10_11_8*9_6_7_12*4_15_14_1")
	p.until("counting.size", "1")
	p.click("nav [data-view=grid]")
	p.shows("#verdict", "Magic, order 4")
	p.click("nav [data-view=count]")
	p.until("counting.size", "1")
	p.click("#stop")
	p.until("counting.size", "0")
}

func TestWorkIsEndedAtItsTimeLimit(t *testing.T) {
	needsTheFile(t)
	const hurry = `const wait = setTimeout; window.setTimeout = (action, time) => wait(action, time === 600000 ? 500 : time);`
	p := openAfter(t, watchWorkers+hurry, longCount)
	p.shows("main", "longer than the page's limit of 10 minutes")
	p.until("counting.size", "0")
}

func TestAFileThatCannotStartSaysSo(t *testing.T) {
	needsTheFile(t)
	p := openAfter(t, `WebAssembly.compileStreaming = () => Promise.reject(new RangeError('out of memory'));`, loShu)
	p.shows("main", "The page could not start")
}

// BenchmarkFirstVerdict also reports the time that all the browser's processes spend, which depends less on other load.
func BenchmarkFirstVerdict(b *testing.B) {
	var verdict, busy float64
	for b.Loop() {
		page := browser.MustPage()
		before := secondsBusy(b)
		verdict += page.MustNavigate(address + "?" + loShu).MustEval(`async () => {
			while (!document.querySelector('#verdict')?.textContent.includes('Magic')) await new Promise(wake => setTimeout(wake, 10));
			return performance.now();
		}`).Num()
		for id, seconds := range secondsBusy(b) {
			busy += 1000 * (seconds - before[id])
		}
		page.MustClose()
	}
	b.ReportMetric(verdict/float64(b.N), "ms/verdict")
	b.ReportMetric(busy/float64(b.N), "cpu-ms/verdict")
}

func secondsBusy(b *testing.B) map[int]float64 {
	all, err := proto.SystemInfoGetProcessInfo{}.Call(browser)
	if err != nil {
		b.Fatal(err)
	}
	seconds := map[int]float64{}
	for _, process := range all.ProcessInfo {
		seconds[process.ID] = process.CPUTime
	}
	return seconds
}
