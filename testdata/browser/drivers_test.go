package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
)

type object = map[string]any

// A driver works a browser that does not speak Chromium's protocol.
type driver struct {
	navigate func(url string)
	// text returns the value of an expression, as a string.
	text func(expression string) string
	// act performs a list of WebDriver's input sources.
	act func(sources []object)
}

// launch starts a program with a home of its own, and ends it and its children with the test. It returns their stderr.
func launch(t *testing.T, name string, args ...string) io.Reader {
	command, home := exec.Command(name, args...), t.TempDir()
	command.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	log, _ := command.StderrPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	return log
}

// firstLineAfter returns the rest of the first line that begins with a prefix, and drops all that follows.
func firstLineAfter(t *testing.T, log io.Reader, prefix string) string {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if rest, found := strings.CutPrefix(lines.Text(), prefix); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return rest
		}
	}
	t.Fatalf("the program ended without saying %q", prefix)
	return ""
}

// startFirefox uses WebDriver BiDi, which Firefox speaks with no other program.
func startFirefox(t *testing.T) driver {
	profile := t.TempDir()
	const stayOffline = `user_pref("network.dns.disabled", true);`
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(stayOffline), 0o600); err != nil {
		t.Fatal(err)
	}
	log := launch(t, "firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	var socket cdp.WebSocket
	key := http.Header{"Sec-WebSocket-Key": {"bWFnaWNzcXVhcmUgdGVzdA=="}} // Firefox refuses rod's own, which is not base64
	if err := socket.Connect(t.Context(), firstLineAfter(t, log, "WebDriver BiDi listening on ")+"/session", key); err != nil {
		t.Fatal(err)
	}
	type result struct {
		Context string
		Result  struct{ Value string }
	}
	call := func(method string, params object) result {
		request, _ := json.Marshal(object{"id": 1, "method": method, "params": params})
		if err := socket.Send(request); err != nil {
			t.Fatal(err)
		}
		var reply struct {
			Type   string
			Result result
		}
		text, err := socket.Read()
		if err != nil || json.Unmarshal(text, &reply) != nil || reply.Type != "success" {
			t.Fatalf("%s: %s (%v)", method, text, err)
		}
		return reply.Result
	}
	call("session.new", object{"capabilities": object{}})
	tab := call("browsingContext.create", object{"type": "tab"}).Context
	return driver{
		navigate: func(url string) {
			call("browsingContext.navigate", object{"context": tab, "url": url, "wait": "complete"})
		},
		text: func(expression string) string {
			return call("script.evaluate", object{"target": object{"context": tab}, "expression": "String(" + expression + ")", "awaitPromise": false}).Result.Value
		},
		act: func(sources []object) { call("input.performActions", object{"context": tab, "actions": sources}) },
	}
}

// startWebKit uses classic WebDriver. WebKit has no headless mode, so it gets a display of its own.
func startWebKit(t *testing.T) driver {
	display := firstLineAfter(t, launch(t, "sh", "-c", `Xvfb -displayfd 1 -screen 0 1280x1024x24 | { read -r number; echo "display $number" >&2; }`), "display ")
	host := freeAddress(t)
	_, port, _ := net.SplitHostPort(host)
	log := launch(t, "env", "DISPLAY=:"+display, "WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	go func() { _, _ = io.Copy(io.Discard, log) }()
	eventually(func() bool {
		connection, err := net.Dial("tcp", host)
		return err == nil && connection.Close() == nil
	})
	call := func(path string, params object, value any) {
		request, _ := json.Marshal(params)
		response, err := http.Post("http://"+host+"/session"+path, "application/json", bytes.NewReader(request))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		text, _ := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK || json.Unmarshal(text, &struct{ Value any }{value}) != nil {
			t.Fatalf("%s: %s", path, text)
		}
	}
	var session struct{ SessionID string }
	call("", object{"capabilities": object{}}, &session)
	prefix := "/" + session.SessionID
	return driver{
		navigate: func(url string) { call(prefix+"/url", object{"url": url}, nil) },
		text: func(expression string) (text string) {
			call(prefix+"/execute/sync", object{"script": fmt.Sprintf("return String(%s)", expression), "args": []any{}}, &text)
			return text
		},
		act: func(sources []object) { call(prefix+"/actions", object{"actions": sources}, nil) },
	}
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().String()
}

// eventually reports whether something came true within about a minute.
func eventually(isTrue func() bool) bool {
	for range 1200 {
		if isTrue() {
			return true
		}
		time.Sleep(50 * time.Millisecond)
	}
	return false
}
