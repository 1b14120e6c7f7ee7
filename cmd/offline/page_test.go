package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// The page is read back as a browser would read it. Its running is tested in testdata/browser.
func TestThePageNeedsNoOtherFileAndAllowsOnlyItsOwnCode(t *testing.T) {
	text, err := assemble(program{gzipped: []byte("wasm"), runtime: []byte("class Go {}\n")})
	if err != nil {
		t.Fatal(err)
	}
	page, err := html.Parse(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	for n := range page.Descendants() {
		for _, address := range []string{attribute(n, "src"), attribute(n, "href")} {
			if address != "" && n.Data != "a" && !strings.HasPrefix(address, "data:") {
				t.Errorf("a %s refers to %s", n.Data, address)
			}
		}
	}
	policy := attribute(elements(page, "meta")[1], "content")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "'unsafe-") || strings.Contains(policy, "connect-src") {
		t.Errorf("the policy is %q", policy)
	}
	for _, n := range append(elements(page, "script"), elements(page, "style")...) {
		if n.FirstChild == nil {
			continue
		}
		code := n.FirstChild.Data
		hash := sha256.Sum256([]byte(code))
		isAllowed := strings.Contains(policy, base64.StdEncoding.EncodeToString(hash[:]))
		if isData := attribute(n, "type") == "text/plain"; isAllowed == isData {
			t.Errorf("whether the policy allows the %s %.60q is %v", n.Data, code, isAllowed)
		}
		if strings.Contains(code, "fetch(") {
			t.Errorf("the %s %.60q calls fetch", n.Data, code)
		}
	}
}

func TestAFileThatThePageLacksIsNamed(t *testing.T) {
	if err := inline(element("img", "src", "static/missing.png")); err == nil || !strings.Contains(err.Error(), "static/missing.png") {
		t.Errorf("got %v", err)
	}
}

func TestAStrayArgumentIsRefused(t *testing.T) {
	if err := run("unused.html", []string{"page.html"}); err == nil || !strings.Contains(err.Error(), "goes after -o") {
		t.Errorf("got %v", err)
	}
}
