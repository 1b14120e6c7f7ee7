package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// partBytes of the program go in each element. WebKit takes seconds to parse it all in one.
const partBytes = 48 << 10

// assemble returns the page with the program, and every file that it refers to, inside it.
func assemble(p program) ([]byte, error) {
	text, _, err := served("")
	if err != nil {
		return nil, err
	}
	page, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	for _, n := range slices.Collect(page.Descendants()) {
		if err := inline(n); err != nil {
			return nil, err
		}
	}
	root, body := elements(page, "html")[0], elements(page, "body")[0]
	root.Attr = append(root.Attr, html.Attribute{Key: "data-offline"})
	// A policy binds only what follows it, and the first meta element, which names the encoding, must stay near the top.
	charset := elements(page, "meta")[0]
	charset.Parent.InsertBefore(element("meta", "http-equiv", "Content-Security-Policy", "content", policy(page)), charset.NextSibling)
	body.AppendChild(dataBlock("worker-script", string(p.runtime)+workerScript))
	for part := range slices.Chunk(p.gzipped, partBytes) {
		body.AppendChild(dataBlock("worker-program", base64.StdEncoding.EncodeToString(part)))
	}

	var out bytes.Buffer
	err = html.Render(&out, page)
	return out.Bytes(), err
}

// inline puts into an element the file that it refers to, if there is one.
func inline(n *html.Node) error {
	key := "src"
	if n.Data == "link" {
		key = "href"
	}
	name := attribute(n, key)
	if name == "" {
		return nil
	}
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
	text, mediaType, err := served(name)
	if err != nil {
		return err
	}
	switch {
	case attribute(n, "rel") == "stylesheet":
		n.Data, n.Attr = "style", slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "rel" })
		text, err = bundle(name)
	case attribute(n, "type") == "module":
		text, err = bundle(name)
	case n.Data != "script":
		n.Attr = append(n.Attr, html.Attribute{Key: key, Val: "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString([]byte(text))})
		return nil
	}
	// A browser hashes the text with its line ends as HTML reads them, whatever they were in the clone.
	n.AppendChild(&html.Node{Type: html.TextNode, Data: strings.ReplaceAll(text, "\r\n", "\n")})
	return err
}

// policy allows the scripts and styles that the page has now, and nothing from the network.
func policy(page *html.Node) string {
	return fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; style-src %s; img-src data: blob:; worker-src blob:; base-uri 'none'; form-action 'none'",
		hashes(elements(page, "script")), hashes(elements(page, "style")))
}

func hashes(nodes []*html.Node) string {
	var all []string
	for _, n := range nodes {
		hash := sha256.New()
		for text := range n.ChildNodes() {
			hash.Write([]byte(text.Data))
		}
		all = append(all, "'sha256-"+base64.StdEncoding.EncodeToString(hash.Sum(nil))+"'")
	}
	return strings.Join(all, " ")
}

func elements(page *html.Node, tag string) (found []*html.Node) {
	for n := range page.Descendants() {
		if n.Type == html.ElementNode && n.Data == tag {
			found = append(found, n)
		}
	}
	return found
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// element takes the keys and values of its attributes by turns.
func element(tag string, attributes ...string) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag}
	for pair := range slices.Chunk(attributes, 2) {
		n.Attr = append(n.Attr, html.Attribute{Key: pair[0], Val: pair[1]})
	}
	return n
}

// dataBlock holds text for transport.js to read. The browser neither shows nor runs it.
func dataBlock(class, text string) *html.Node {
	n := element("script", "type", "text/plain", "class", class)
	n.AppendChild(&html.Node{Type: html.TextNode, Data: text})
	return n
}
