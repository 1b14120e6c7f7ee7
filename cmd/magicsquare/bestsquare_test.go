package main

import (
	"math/big"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

func TestTheCommandForTheBestSquareHasTheWholeProblem(t *testing.T) {
	asked := &problemFlags{rules: &ruleFlags{groupsFile: "my groups.txt"}}
	asked.typed.Kind = "semi"
	problem := shape.Problem{OfSquare: magicsquare.Problem{
		Order: 2, Values: magicsquare.AnyValues(), AllowRepeats: true, Givens: []magicsquare.Given{{Cell: magicsquare.Cell{Row: 1}, Value: 7}},
	}}
	text := howToPrintBest(asked, task.Solve{Runner: task.Runner{Engine: solve.Auto}, Seed: new(int64(3))}, problem, solve.Bounds{Upper: big.NewInt(9)})
	const want = "echo '. . / 7 .' | magicsquare solve --kind semi --groups 'my groups.txt' --values 1..9 --allow-repeats --sum 9"
	if !strings.HasSuffix(text, "\n  "+want) {
		t.Errorf("got %s\nwant %s", text, want)
	}
}
