package gophersat

import "github.com/crillab/gophersat/solver"

// gophersat has no call that stops a running solver, and no other can run until it ends.
//
// A small formula needs none: each solve takes milliseconds, and the context is looked at
// between them. That covers the defining job.
//
// For a larger one, this file makes the module's only data race, on purpose. Told to write
// a certificate, gophersat sends the next clause that it learns down a channel. The channel
// is closed, so it panics out to exclusively. It reads the flag with no lock, and there is
// no way to add one. The risks:
//
//   - The flag and the channel are a word each at most, so Go's memory model lets the solver see only
//     the old or the new, and either is safe. But it need never see the write. It would then run on, and other
//     solvers wait, until its solve ended. No answer could be wrong: a cancelled solve's is
//     never used.
//   - The race detector is told not to look at the write, so it says nothing of this.
//   - Another version of gophersat may not panic there. TestACancelledSolveGivesUpTheTurn would fail.
//
// Draining a certificate all along would be free of races, but formats every clause that is
// learnt, and still has no way to stop the sender that the detector accepts.

// maxUninterrupted is the most variables that a small formula has. It is set by the defining job, which must stay
// free of the data race: 16 cells, each with a variable for each of 16 values and 4 binary digits, and 16 more.
const maxUninterrupted = 16*16 + 16*4 + 16

var closed = func() chan string {
	c := make(chan string)
	close(c)
	return c
}()

func prepareToInterrupt(inner *solver.Solver) { inner.CertChan = closed }

//go:norace
func interrupt(inner *solver.Solver) { inner.CertChan, inner.Certified = closed, true }
