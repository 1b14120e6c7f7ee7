package main

import (
	"cmp"
	"iter"
	"sync"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
)

// flushDelay is the longest that a square waits in the buffer.
const flushDelay = 50 * time.Millisecond

// stream writes up to limit squares as they come: in large blocks when they
// come fast, and promptly when they do not.
func stream(w *present.SquareWriter, squares iter.Seq2[magicsquare.Square, error], like picture.Diagram, limit int64, progress func(written int64)) (err error) {
	var (
		mu      sync.Mutex // guards w and pending
		pending *time.Timer
	)
	flush := func() error {
		mu.Lock()
		defer mu.Unlock()
		if pending != nil {
			pending.Stop()
		}
		pending = nil
		return w.Flush()
	}
	defer func() { err = cmp.Or(err, flush()) }()
	written := int64(0)
	for square, err := range squares {
		if err != nil {
			return err
		}
		written++
		mu.Lock()
		like.Square = square
		if err = w.Write(like); pending == nil {
			pending = time.AfterFunc(flushDelay, func() { _ = flush() }) // w keeps the error
			progress(written)
		}
		mu.Unlock()
		if err != nil || written == limit {
			return err
		}
	}
	return nil
}
