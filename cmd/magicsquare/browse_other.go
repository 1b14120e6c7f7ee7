//go:build !unix || darwin

package main

import "github.com/pkg/browser"

// browse has the system start a browser, which then has no tie to our terminal.
func browse(address string) error {
	browser.Stdout, browser.Stderr = nil, nil
	return browser.OpenURL(address)
}
