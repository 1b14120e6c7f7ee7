package solve

import (
	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// An Engine is a way to find squares.
type Engine string

// The engines.
const (
	// Auto picks one of the others to suit the problem.
	Auto Engine = "auto"
	// SAT solves pseudo-Boolean constraints with gophersat. It takes any small problem.
	SAT Engine = "sat"
	// Search backtracks over the cells that elimination leaves free.
	Search Engine = "search"
	// Lift fixes one binary digit of every cell at a time. It suits squares with many equations.
	Lift Engine = "lift"
	// Linewise completes a crowded square, by choosing the values of each line as a set.
	Linewise Engine = "linewise"
	// Lineset counts magic and semi-magic squares of order 5 without building them.
	Lineset Engine = "lineset"
	// Transfer counts magic and semi-magic squares with repeats without building them.
	Transfer Engine = "transfer"
	// Transform counts associative squares, and bordered squares of odd order, without building them.
	Transform Engine = "transform"
	// Partition counts figures whose cells are largely interchangeable, such as rectangles and polygons, without building them.
	Partition Engine = "partition"
	// Unequal counts, lists, finds and estimates the squares whose lines differ in their sums: hetero and antimagic ones.
	Unequal Engine = "unequal"
	// Anneal finds one large square or other figure by local search. It can never say that there is none.
	Anneal Engine = "anneal"
	// Construct cannot be asked for. It names a result that package construct built.
	Construct Engine = "construct"
	// MonteCarlo estimates the number of magic or semi-magic squares.
	MonteCarlo Engine = "montecarlo"
)

// A Task is what an engine may be asked to do.
type Task uint8

// The tasks, of [Count], [All], [Complete], a job, [Puzzles] and [Estimate].
const (
	Counting   = Task(engine.Counting)
	Listing    = Task(engine.Listing)
	Finding    = Task(engine.Finding)
	Splitting  = Task(engine.Splitting)
	Puzzling   = Task(engine.Proving)
	Estimating = Task(engine.Estimating)
)

// Engines returns those that can be asked to do any of the tasks, after [Auto].
func Engines(tasks ...Task) []Engine {
	var inner []engine.Task
	for _, t := range tasks {
		inner = append(inner, engine.Task(t))
	}
	all := []Engine{Auto}
	for _, name := range portfolio.Names(inner...) {
		all = append(all, Engine(name))
	}
	return all
}

// EngineFor returns the engine that [Count] would use, or an [*EngineError] if the
// one asked for cannot count such a problem.
func EngineFor(problem magicsquare.Problem, asked Engine) (Engine, error) {
	q, err := newSettings([]Option{WithEngine(asked)}).squareRequest(problem, engine.Counting)
	if err != nil {
		return "", err
	}
	e, err := portfolio.Choose(q)
	if err != nil {
		return "", public(err)
	}
	return Engine(e.Name()), nil
}
