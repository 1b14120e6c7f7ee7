package web

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// A refusal says why there is no answer, and which field of the page is the cause, if one is.
type refusal struct {
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
	// Estimable means that a count is out of reach, and an estimate is not.
	Estimable bool `json:"estimable,omitempty"`
	status    int
}

func (r *refusal) Error() string { return r.Message }

func refuse(field, message string) error {
	return &refusal{Field: field, Message: sentence(message), status: http.StatusBadRequest}
}

func refusalOf(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	r, message := &refusal{status: http.StatusBadRequest}, err.Error()
	if bad, ok := errors.AsType[*request.Error](err); ok {
		r.Field, message = string(bad.Field), strings.TrimPrefix(bad.Explain(label), label(bad.Field, "")+": ")
	} else if bad, ok := errors.AsType[*magicsquare.ProblemError](err); ok {
		r.Field = bad.Field
	} else if far, ok := errors.AsType[*solve.OutOfReachError](err); ok {
		r.Estimable, r.status = far.Estimable, http.StatusUnprocessableEntity
	} else if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		message, r.status = fmt.Sprint("that is past the page's limit of ", humanize.IBytes(uint64(large.Limit))), http.StatusRequestEntityTooLarge
	}
	if r.Field == string(request.Givens) {
		r.Field = "grid"
	}
	r.Message = sentence(message)
	return r
}

// label names a field as the page does.
func label(field request.Field, text string) string {
	name := "“" + words.Capital(strings.ReplaceAll(string(field), "-", " ")) + "”"
	switch {
	case field == request.Blank:
		return "an empty cell"
	case text == "":
		return name
	default:
		return name + " set to " + text
	}
}

var ofTheCommandLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` \(from line \d+ of the groups\)| \(engine: \w+\)|, which --json lists|--(allow-repeats|multiply)\b|\bgivens\b|This given\b`)
})

// sentence puts what a command would print into the page's words.
func sentence(text string) string {
	text = ofTheCommandLine().ReplaceAllStringFunc(text, func(found string) string {
		if flag, isFlag := strings.CutPrefix(found, "--"); isFlag {
			return label(request.Field(flag), "")
		}
		return map[string]string{"givens": "numbers", "This given": "This number"}[found]
	})
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	if 'a' <= text[0] && text[0] <= 'z' && !strings.HasPrefix(text, "gophersat") {
		text = words.Capital(text)
	}
	if strings.ContainsAny(text[len(text)-1:], ".?") || strings.Contains(text, "\n") {
		return text
	}
	return text + "."
}
