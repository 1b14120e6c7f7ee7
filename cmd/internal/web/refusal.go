package web

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/dustin/go-humanize"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// A refusal says why there is no answer, and which key of the form is the cause, if one is.
type refusal struct {
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
	// Estimable means that a count is out of reach, and an estimate is not. Reason is then the message without any published count.
	Estimable bool   `json:"estimable,omitempty"`
	Reason    string `json:"reason,omitempty"`
	status    int
}

func (r *refusal) Error() string { return r.Message }

func refuse(key, why string) error {
	return &refusal{Field: key, Message: sentence(why), status: http.StatusBadRequest}
}

func refusalOf(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	r := &refusal{Message: say(message.Reason(err.Error())), status: http.StatusBadRequest}
	if bad, ok := errors.AsType[*request.Error](err); ok {
		r.Field, r.Message = keyOf(bad.Field), say(bad.Message)
	} else if bad, ok := errors.AsType[*magicsquare.ProblemError](err); ok {
		r.Field = keyOf(message.Field(bad.Field))
	} else if far, ok := errors.AsType[*solve.OutOfReachError](err); ok {
		r.Estimable, r.Reason, r.status = far.Estimable, say(message.Reason(far.Reason)), http.StatusUnprocessableEntity
	} else if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		r.Message, r.status = fmt.Sprintf("That is past the page's limit of %s.", humanize.IBytes(uint64(large.Limit))), http.StatusRequestEntityTooLarge
	}
	return r
}
