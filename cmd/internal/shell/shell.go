// Package shell writes text for a POSIX shell.
package shell

import "strings"

// Quote returns text as one word.
func Quote(text string) string {
	isPlain := func(r rune) bool {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("_./+-,:", r)
	}
	if text != "" && strings.TrimFunc(text, isPlain) == "" && !strings.ContainsAny(text[:1], "+-") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
