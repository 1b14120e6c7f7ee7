package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"time"
)

type server struct {
	cores int
	lanes [laneCount]*lane
}

// A job is one thing that the page can ask for. It reads a form, and returns the work with the command that would do the same.
type job func(f form) (plan, error)

// A plan has not yet cost anything.
type plan struct {
	command string
	lane    laneName
	work    func(ctx context.Context, r *reply) error
}

func jobNamed(name string) job {
	return map[string]job{
		"check": planCheck, "solve": planSolve, "open": planOpen, "save": planSave,
		"construct": planConstruct, "verify": planVerify,
		"count": planCount, "estimate": planEstimate, "list": planList,
		"puzzle": planPuzzle, "export": planExport,
	}[name]
}

// planOf reads the form from the body or, if that is a file, from the address.
func planOf(w http.ResponseWriter, r *http.Request) (_ plan, err error) {
	name, limit := r.PathValue("job"), int64(maxForm)
	if jobNamed(name) == nil {
		return plan{}, &refusal{Message: "There is no such job.", status: http.StatusNotFound}
	} else if name == "open" {
		limit = maxFile
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if err != nil {
		return plan{}, err
	}
	f := form{Values: r.URL.Query(), file: body}
	if name != "open" {
		if f.Values, err = url.ParseQuery(string(body)); err != nil {
			return plan{}, err
		}
	}
	if err := f.checkText(); err != nil {
		return plan{}, err
	}
	return jobNamed(name)(f)
}

type commandAnswer struct {
	Command string `json:"command"`
}

func serveCommand(w http.ResponseWriter, r *http.Request) {
	p, err := planOf(w, r)
	out := &reply{w: w}
	if err == nil {
		err = send(out, commandAnswer{p.command})
	}
	out.end(err)
}

func (s *server) serveJob(w http.ResponseWriter, r *http.Request) {
	p, err := planOf(w, r)
	out := &reply{w: w, threads: 1}
	if l := s.lanes[p.lane]; err == nil {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(maxWaitFor + l.limit + 10*time.Second)) // which a test's recorder lacks
		err = l.run(r.Context(), func(ctx context.Context) error {
			if p.lane == counting && len(l.slots) == 1 {
				out.threads = s.cores
			}
			return p.work(ctx, out)
		})
	}
	out.end(err)
}

// A reply is lines of JSON, of which the last is the answer; or else it is a file.
type reply struct {
	w http.ResponseWriter
	// threads is how many the work may keep busy.
	threads           int
	hasBegun, isAFile bool
}

// An answer is any line of a reply.
type answer interface {
	commandAnswer | checkAnswer | solveAnswer | openAnswer | constructAnswer | textAnswer | progressAnswer | countAnswer | listAnswer | errorAnswer
}

func send[A answer](r *reply, line A) error {
	r.w.Header().Set("Content-Type", "application/json")
	r.hasBegun = true
	return json.NewEncoder(r.w).Encode(line)
}

// file returns a writer for a download. Until it is written to, an error can take its place.
func (r *reply) file(name, mediaType string) io.Writer { return fileWriter{r, name, mediaType} }

type fileWriter struct {
	*reply
	name, mediaType string
}

func (f fileWriter) Write(bytes []byte) (int, error) {
	if !f.hasBegun {
		f.hasBegun, f.isAFile = true, true
		f.w.Header().Set("Content-Type", f.mediaType+"; charset=utf-8")
		f.w.Header().Set("Content-Disposition", `attachment; filename="`+f.name+`"`)
	}
	return f.w.Write(bytes)
}

type errorAnswer struct {
	Error *refusal `json:"error"`
}

func (r *reply) end(err error) {
	switch {
	case err == nil:
	case r.isAFile:
		panic(http.ErrAbortHandler) // so that no browser keeps a part of it
	default:
		refused := refusalOf(err)
		if !r.hasBegun {
			r.w.Header().Set("Content-Type", "application/json")
			r.w.WriteHeader(refused.status)
		}
		_ = send(r, errorAnswer{refused})
	}
}
