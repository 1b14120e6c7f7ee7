package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/internal/durable"
	"github.com/magicsquare/magicsquare/solve"
)

func (env *environment) countWithProof(ctx context.Context, t task.Count, dir string) (c present.Count, _ error) {
	explain := func(err error) error {
		if bad, ok := errors.AsType[*fs.PathError](err); ok {
			err = bad.Err
		}
		return fmt.Errorf("cannot write the proof to %s: %w", displayName(dir), err)
	}
	folder, err := durable.NewBundle(dir, "squares.txt", "formula.cnf", "proof.drup")
	if err != nil {
		return c, explain(err)
	}
	env.atExit(folder.Discard)
	c, err = t.Prove(ctx, solve.Evidence{Squares: folder.Files[0], Formula: folder.Files[1], Proof: folder.Files[2]})
	if is[*fs.PathError](err) {
		return c, explain(err)
	} else if err != nil {
		return c, err
	}
	if err := folder.Replace(); err != nil {
		return c, explain(err)
	}
	noteNumerators(t.Problem, "the evidence")
	return c, nil
}
