package main

import (
	"cmp"
	"iter"
	"sync"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/picture"
)

// flushDelay is the longest that a square waits in the buffer.
const flushDelay = 50 * time.Millisecond

// stream writes up to limit squares as they come: in large blocks when they
// come fast, and promptly when they do not.
func stream(p *printer, squares iter.Seq2[magicsquare.Square, error], givens []magicsquare.Given, limit int64, progress func(written int64)) (err error) {
	var (
		mu      sync.Mutex // guards p and pending
		pending *time.Timer
	)
	flush := func() error {
		mu.Lock()
		defer mu.Unlock()
		if pending != nil {
			pending.Stop()
		}
		pending = nil
		return p.flush()
	}
	defer func() { err = cmp.Or(err, flush()) }()
	written := int64(0)
	for square, err := range squares {
		if err != nil {
			return err
		}
		written++
		mu.Lock()
		if err = p.put(picture.Figure{Square: square, Givens: givens}); pending == nil {
			pending = time.AfterFunc(flushDelay, func() { _ = flush() }) // p keeps the error
			progress(written)
		}
		mu.Unlock()
		if err != nil || written == limit {
			return err
		}
	}
	return nil
}
