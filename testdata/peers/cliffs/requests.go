package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// A request is something that a user might ask for.
type request struct {
	command, problem, flags string
	// keptShare, unless 0, is the share of a random square's cells that are given.
	keptShare float64
	random    *rand.Rand
}

// oneOf picks evenly, so a choice that is listed twice is twice as likely.
func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func draw(random *rand.Rand) request {
	r := request{command: oneOf(random, "count", "count", "list", "solve", "solve", "smallest"), random: random}
	shape, cells := r.drawShape()
	hasLineSum := !strings.Contains(shape, "hetero") && !strings.Contains(shape, "antimagic")
	switch r.command {
	case "smallest":
		if r.command = "solve"; hasLineSum {
			r.flags = " --smallest"
		}
	case "list":
		r.flags = fmt.Sprint(" --limit ", oneOf(random, 1, 10, 1000))
	}
	r.problem = shape + r.drawValues(cells, hasLineSum && !strings.Contains(shape, "bimagic"))
	if random.IntN(3) == 0 {
		r.keptShare = oneOf(random, 0.05, 0.1, 0.2, 0.4, 0.6)
	}
	r.flags += r.drawRarerFlags(hasLineSum)
	return r
}

// drawRarerFlags returns those that a request has only now and then.
func (r request) drawRarerFlags(hasLineSum bool) (flags string) {
	isPool := strings.Contains(r.problem, "--values") && !strings.Contains(r.problem, "--allow-repeats")
	if isPool && r.random.IntN(6) == 0 {
		flags = " --consecutive"
	}
	if r.random.IntN(5) != 0 {
		return flags
	}
	switch isFigure := strings.Contains(r.problem, "--figure"); {
	case r.command == "solve":
		return fmt.Sprint(flags, " --seed ", r.random.IntN(1000))
	case r.command == "list" || !hasLineSum:
		return flags
	case isFigure:
		return flags + " --by " + oneOf(r.random, "sum", "1")
	default:
		return flags + " --by " + oneOf(r.random, "sum", "1,1", "determinant", "rank", "retention")
	}
}

// drawShape returns an order and a kind, or a figure.
func (r request) drawShape() (arguments string, cells int) {
	if r.random.IntN(5) == 0 {
		size := r.random.IntN(4)
		switch oneOf(r.random, "star", "triangle", "polygon", "rectangle", "hexagon", "cube") {
		case "star":
			return fmt.Sprint("--figure star:", 5+size), 2 * (5 + size)
		case "triangle":
			return fmt.Sprint("--figure triangle:", 3+size), 3 * (2 + size)
		case "polygon":
			return fmt.Sprintf("--figure polygon:%dx3", 4+size), 2 * (4 + size)
		case "rectangle":
			return fmt.Sprint("--figure rectangle:3x", 4+size), 3 * (4 + size)
		case "hexagon":
			return "--figure hexagon:3", 19
		default:
			return "--figure cube:3", 27
		}
	}
	order := oneOf(r.random, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 12)
	if r.random.IntN(2) == 0 {
		return fmt.Sprint(order), order * order
	}
	kind := oneOf(r.random, "semi", "semi", "pandiagonal", "pandiagonal", "associative", "associative", "ultra", "most-perfect",
		"compact", "complete", "franklin", "bordered", "bimagic", "hetero", "antimagic")
	return fmt.Sprint(order, " --kind ", kind), order * order
}

func (r request) drawValues(cells int, mayMultiply bool) string {
	pool := cells + 1 + r.random.IntN(2*cells)
	sort := oneOf(r.random, "usual", "usual", "usual", "usual", "pool", "pool", "primes", "primes", "squares", "repeats", "products")
	switch {
	case sort == "usual" && r.flags != " --smallest":
		return ""
	case sort == "primes":
		// There are about x/ln x primes up to x.
		return fmt.Sprintf(" --values primes:2..%.0f", 2*float64(pool)*math.Log(float64(2*pool)))
	case sort == "squares":
		return fmt.Sprint(" --values squares:1..", pool*pool)
	case sort == "repeats":
		return fmt.Sprintf(" --values %d..%d --allow-repeats", r.random.IntN(2), 2+r.random.IntN(12))
	case sort == "products" && mayMultiply:
		return fmt.Sprintf(" --values 1..%d --multiply", 10*pool)
	default:
		return fmt.Sprint(" --values 1..", pool)
	}
}

// givensFrom keeps some of a square's cells. One time in five it swaps two cells first, as a user who guesses might.
func (r request) givensFrom(cells []string) []string {
	places := r.random.Perm(len(cells))
	if r.random.IntN(5) == 0 {
		first, last := places[0], places[len(places)-1]
		cells[first], cells[last] = cells[last], cells[first]
	}
	for _, place := range places[int(math.Ceil(r.keptShare*float64(len(cells)))):] {
		cells[place] = "."
	}
	return cells
}
