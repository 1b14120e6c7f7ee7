package present

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/internal/memory"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// A JobStatus is how far a job has come.
type JobStatus struct {
	Problem shape.Problem
	Engine  solve.Engine
	Shards  int
	Status  job.Status
	// SharedBytes and ThreadBytes are the job's [job.Job.Memory].
	SharedBytes, ThreadBytes int64
}

type statusReport struct {
	shapeReport
	Kind        string       `json:"kind"`
	Engine      solve.Engine `json:"engine"`
	Units       int          `json:"units"`
	Done        int          `json:"done"`
	Rechecked   int          `json:"rechecked"`
	Shards      int          `json:"shards"`
	ShardsLeft  []int        `json:"shards_left"`
	Seconds     float64      `json:"cpu_seconds"`
	SecondsLeft float64      `json:"cpu_seconds_left"`
	SharedBytes int64        `json:"memory_bytes_shared,omitempty"`
	ThreadBytes int64        `json:"memory_bytes_each_thread,omitempty"`
}

// WriteJSON writes the status as one line.
func (j JobStatus) WriteJSON(out io.Writer) error {
	p, s := j.Problem, j.Status
	return json.NewEncoder(out).Encode(statusReport{
		shapeReportOf(p), p.Kind.String(), j.Engine, s.Units, s.Done, s.Rechecked, j.Shards, append([]int{}, s.ShardsLeft...), s.Spent.Seconds(), s.Left.Seconds(),
		j.SharedBytes, j.ThreadBytes,
	})
}

// noticeableBytes is the least memory that is worth a line.
const noticeableBytes = 10e6

// Text returns the status in words.
func (j JobStatus) Text() string {
	p, s := j.Problem, j.Status
	text := fmt.Sprintf("%s %ss %s, by %s\n%s of %s done, and %s rechecked\n%s of %s done",
		p.Adjective(), p.Noun(), describeProblem(p), j.Engine, words.Number(s.Done), words.Several(s.Units, "unit"), words.Number(s.Rechecked),
		words.Number(j.Shards-len(s.ShardsLeft)), words.Several(j.Shards, "shard"))
	left := "none"
	if len(s.ShardsLeft) > 0 {
		text, left = text+"; left: "+s.ShardsLeft.String(), "about "+words.Duration(s.Left)
	}
	text += fmt.Sprintf("\nCPU time: %s spent, %s left\n", words.Duration(s.Spent), left)
	if j.ThreadBytes >= noticeableBytes {
		text += fmt.Sprintf("Memory: about %s for a worker with one thread, and %s for each further thread\n",
			memory.Megabytes(j.SharedBytes+j.ThreadBytes), memory.Megabytes(j.ThreadBytes))
	}
	return text
}

// JobWork says how many units one worker counted and, if it was to recheck some, how many of those.
func JobWork(fresh, rechecked int, withRecheck bool) string {
	text := words.Several(fresh, "unit") + " counted"
	if withRecheck {
		text += fmt.Sprintf(", and %s counted again with the same result", words.Number(rechecked))
	}
	return text + "\n"
}
