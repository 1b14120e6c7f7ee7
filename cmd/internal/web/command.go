package web

import (
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/shell"
)

// A commandLine is words that are already quoted.
type commandLine []string

// with adds a flag, unless its text is empty.
func (c commandLine) with(flag, text string) commandLine {
	switch {
	case text == "":
		return c
	case strings.HasPrefix(text, "-"):
		return append(c, "--"+flag+"="+shell.Quote(text))
	default:
		return append(c, "--"+flag, shell.Quote(text))
	}
}

func (c commandLine) withIf(isOn bool, flag string) commandLine {
	if isOn {
		return append(c, "--"+flag)
	}
	return c
}

const groupsFile = "drawn-groups.txt"

// command returns one for a POSIX shell, which ends with more flags.
func (s statement) command(verb string, more commandLine) string {
	var line commandLine
	if len(s.drawings) > 0 {
		line = commandLine{`printf '%s\n\n'`}
		for _, drawing := range s.drawings {
			line = append(line, shell.Quote(drawing))
		}
		line = append(line, ">", groupsFile, "&&")
		more = append(commandLine{"--groups", groupsFile}, more...)
	}
	if s.givens.text != "" {
		line = append(line, "echo", shell.Quote(s.givens.text), "|")
	}
	switch line = append(line, "magicsquare", verb); {
	case s.givens.text == "":
		line = append(line, strconv.Itoa(s.order))
	case verb != "check" && verb != "solve":
		line = append(line, "--given", "-")
	}
	t := s.terms
	line = line.with("kind", t.Kind).with("values", t.Values).with("sum", t.Sum).with("product", t.Product).
		withIf(t.Multiply && t.Product == "", "multiply").withIf(t.AllowRepeats, "allow-repeats")
	return strings.Join(append(line, more...), " ")
}
