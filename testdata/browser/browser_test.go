// Package browser tests the web page in real browsers. It is a module of its own, so that users need none of this.
package browser

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

var form = flag.String("form", "serve", "test the page of magicsquare `serve`, or the one file")

var (
	address string
	browser *rod.Browser
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) error {
	folder, err := os.MkdirTemp("", "browser")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	switch *form {
	case "serve":
		var stop func()
		if address, stop, err = startServer(folder); err != nil {
			return err
		}
		defer stop()
	case "file":
		if address, err = writeFile(folder); err != nil {
			return err
		}
	default:
		return fmt.Errorf("-form is serve or file, and not %q", *form)
	}

	chromium, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		return err
	}
	l := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).UserDataDir(filepath.Join(folder, "profile")).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	control, err := l.Launch()
	if err != nil {
		return err
	}
	defer l.Kill()
	browser = rod.New().ControlURL(control).MustConnect()
	m.Run()
	return nil
}

func runGo(args ...string) error {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = filepath.Join("..", ".."), os.Stderr
	return command.Run()
}

func startServer(folder string) (address string, stop func(), err error) {
	program := filepath.Join(folder, "magicsquare")
	if err := runGo("build", "-o", program, "./cmd/magicsquare"); err != nil {
		return "", nil, err
	}
	server := exec.Command(program, "serve")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		return "", nil, err
	}
	address, _ = bufio.NewReader(out).ReadString('\n')
	return strings.TrimSpace(address), func() { _ = server.Process.Kill() }, nil
}

func writeFile(folder string) (address string, err error) {
	file := filepath.Join(folder, "magicsquare.html")
	return "file://" + file, runGo("run", "./cmd/offline", "-o", file)
}

// isOwn reports whether an address is the page's, or that of something in memory.
func isOwn(url string) bool {
	return strings.HasPrefix(url, address) || strings.HasPrefix(url, "blob:") || strings.HasPrefix(url, "data:")
}

// A tab fails its test on an error in a script, a breach of the policy, or a request to anywhere else.
type tab struct {
	*rod.Page
	t *testing.T
}

func open(t *testing.T, query string) tab {
	t.Helper()
	p := newTab(t)
	p.MustNavigate(address + "?" + query).MustWaitLoad()
	return p
}

func newTab(t *testing.T) tab {
	page := browser.MustPage()
	t.Cleanup(page.MustClose)
	p := page.Context(t.Context()).Timeout(2 * time.Minute).WithPanic(func(fault any) { t.Helper(); t.Fatal(fault) })
	go p.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		t.Errorf("the script threw %s", e.ExceptionDetails.Exception.Description)
	}, func(e *proto.LogEntryAdded) {
		if e.Entry.Source == proto.LogLogEntrySourceSecurity {
			t.Error(e.Entry.Text)
		}
	}, func(e *proto.NetworkRequestWillBeSent) {
		if !isOwn(e.Request.URL) {
			t.Errorf("the page asked for %s", e.Request.URL)
		}
	})()
	return tab{p, t}
}

func (p tab) click(selector string) { p.MustElement(selector).MustClick() }

func (p tab) fill(selector, text string) { p.MustElement(selector).MustSelectAllText().MustInput(text) }

// until waits for a script's text to have some part.
func (p tab) until(script, want string) {
	p.t.Helper()
	var got string
	for range 1200 {
		if got = p.MustEval("() => String(" + script + ")").Str(); strings.Contains(got, want) {
			return
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.t.Fatalf("%s is %q, and not %q", script, got, want)
}

func (p tab) shows(selector, want string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.querySelector(%q)?.innerText", selector), want)
}

func (p tab) hasCells(want string) {
	p.t.Helper()
	p.until("`[${[...document.querySelectorAll('#board input')].map(input => input.value || '.').join(' ')}]`", "["+want+"]")
}

func (p tab) paste(selector, text string) {
	p.MustElement(selector).MustEval(`text => {
		const clipboardData = new DataTransfer();
		clipboardData.setData('text/plain', text);
		this.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
	}`, text)
}

func (p tab) download(selector string) string {
	wait := browser.Timeout(time.Minute).MustWaitDownload()
	p.click(selector)
	return string(wait())
}

// MustWaitStable waits until the page has not changed for a second. Rod's own waits for every request to end, and that for a Worker's script never does.
func (p tab) MustWaitStable() {
	p.MustEval(`() => new Promise(done => {
		let timer = setTimeout(done, 1000);
		new MutationObserver(() => {
			clearTimeout(timer);
			timer = setTimeout(done, 1000);
		}).observe(document.body, { subtree: true, childList: true, attributes: true });
	})`)
}
