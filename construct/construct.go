package construct

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A Method is a named way to build a square.
type Method string

// The methods.
const (
	// Auto suits the order and the kind: [SiameseLeft] for odd orders and
	// [MATLAB] for even ones, or a method of its own where the kind needs one.
	Auto Method = "auto"
	// SiameseLeft, for odd orders, is the walk of [Siamese].
	SiameseLeft Method = "siamese"
	// SiameseRight is its mirror image, the form in most textbooks.
	SiameseRight Method = "siamese-right"
	// MATLAB equals magic(n) of MATLAB and Octave, at every order.
	MATLAB Method = "matlab"
	// Lozenge, Conway's method for odd orders, puts the odd numbers in a diamond.
	Lozenge Method = "lozenge"
	// LUX is Conway's method for orders 4k+2.
	LUX Method = "lux"
	// Bordered, at every order, stays magic as each outer ring is taken off.
	Bordered Method = "bordered"
)

// Methods returns them all, with [Auto] first.
func Methods() []Method {
	return []Method{Auto, SiameseLeft, SiameseRight, MATLAB, Lozenge, LUX, Bordered}
}

// ErrNoMethod means that such a square may exist, but this package cannot build one.
var ErrNoMethod = errors.New("there is no method here")

// A recipe fills in the cells with 1..n².
type recipe struct {
	method Method
	// needs describes the orders that fits accepts.
	needs string
	fits  func(n int) bool
	kind  func(n int) magicsquare.Kind
	build func(n int) []int64
	// explain words the way to what build made.
	explain func(sketch) []Step
}

// recipes are in the order in which Auto tries them.
var recipes = []recipe{
	{SiameseLeft, "an odd order", isOdd, always(magicsquare.Associative), siameseLeft, explainWalk(-1)},
	{SiameseRight, "an odd order", isOdd, always(magicsquare.Associative), siameseRight, explainWalk(1)},
	{MATLAB, "", everyOrder, matlabKind, matlab, explainMATLAB},
	{Lozenge, "an odd order", isOdd, always(magicsquare.Associative), lozenge, explainLozenge},
	{LUX, "an order of 4k+2, such as 6 or 10", func(n int) bool { return n%4 == 2 }, always(magicsquare.Magic), lux, explainLUX},
	{Bordered, "", everyOrder, always(magicsquare.Bordered), bordered, explainBordered},
	{Auto, "", isDoublyEven, always(magicsquare.MostPerfect), mostPerfect, explainCrossed("A B A B")},
	{Auto, "", isDoublyEven, always(magicsquare.Ultra), evenUltra, explainCrossed("A B B A")},
	{Auto, "", isDoublyEven, always(magicsquare.Ultra | magicsquare.Compact), compactUltra, explainCrossed("A B A B")},
	{Auto, "", isOdd, always(magicsquare.Ultra), oddUltra, explainKnights},
	{Auto, "", func(n int) bool { return n%8 == 0 }, always(magicsquare.Franklin | magicsquare.Pandiagonal | magicsquare.Compact), franklin, explainCrossed("A B A B")},
	{Auto, "", suitsBimagic, always(magicsquare.Bimagic), bimagic, explainBimagic},
}

func isOdd(n int) bool        { return n%2 == 1 }
func isDoublyEven(n int) bool { return n%4 == 0 }
func everyOrder(int) bool     { return true }

func always(kind magicsquare.Kind) func(int) magicsquare.Kind {
	return func(int) magicsquare.Kind { return kind }
}

func (r recipe) gives(p magicsquare.Problem) bool {
	return r.fits(p.Order) && (p.Order == 1 || r.kind(p.Order).Includes(p.Kind))
}

// Build makes a square that answers the problem, which may have no givens and
// no sum. Its values must be evenly spaced; of a pool, the smallest are used.
//
// If no such square exists, the error is a [*magicsquare.NoSquareError] that says
// why. If that is not known, it matches [ErrNoMethod]. Any other is a [*magicsquare.ProblemError].
func Build(problem magicsquare.Problem, method Method) (magicsquare.Square, error) {
	if err := validate(problem); err != nil {
		return magicsquare.Square{}, err
	}
	r, err := choose(problem, method)
	if err != nil {
		return magicsquare.Square{}, err
	}
	cells := r.build(problem.Order)
	if values := problem.Pool(); problem.Values.Len() > 0 || !problem.Notation.IsWhole() && values.Len() > 0 {
		for i, cell := range cells {
			cells[i] = values.At(int(cell - 1))
		}
	}
	return magicsquare.NewSquare(problem.Order, cells)
}

func validate(p magicsquare.Problem) error {
	if err := p.Validate(); err != nil {
		return err
	}
	switch {
	case len(p.Givens) > 0:
		return &magicsquare.ProblemError{Field: "givens", Reason: "a construction cannot keep given cells"}
	case p.Sum != nil:
		return &magicsquare.ProblemError{Field: "sum", Reason: "a construction cannot aim at a sum: it follows from the values"}
	case len(p.Groups) > 0:
		return &magicsquare.ProblemError{Field: "groups", Reason: "a construction cannot heed drawn groups"}
	case p.Multiplies():
		return &magicsquare.ProblemError{Field: "multiply", Reason: "a construction makes lines add up, not multiply"}
	case p.AllowRepeats:
		return &magicsquare.ProblemError{Field: "allow-repeats", Reason: "a construction uses each value once"}
	case !p.Values.IsProgression():
		return &magicsquare.ProblemError{Field: "values", Reason: fmt.Sprintf(
			"a construction needs evenly spaced values, such as 0..24 or 5..45:5, and %.60s are not", p.Notation.SpellValues(p.Values))}
	}
	sys, err := system.New(magicsquare.Problem{Order: p.Order, Kind: p.Kind})
	if err != nil {
		return err
	}
	reason := sys.ByTheorem()
	if reason == "" {
		return nil
	}
	// Other values may do what those of a construction cannot. The error here can only say that they have no end.
	whole, err := system.New(p)
	if err == nil && whole.ByTheorem() != "" {
		return whole.NoSquare(whole.ByTheorem())
	}
	used := fmt.Sprintf("the %d smallest values", sys.Cells)
	if p.Values.IsAny() {
		used = fmt.Sprintf("the values 1..%d", sys.Cells)
	}
	return &magicsquare.NoSquareError{Reason: fmt.Sprintf("%s, which a construction uses, make no %s square: %s", used, p.Kind.Adjective(), reason)}
}

func choose(p magicsquare.Problem, method Method) (recipe, error) {
	var fitting []string
	for _, r := range recipes {
		if !r.gives(p) {
			continue
		}
		if method == Auto || method == "" || method == r.method {
			return r, nil
		}
		fitting = append(fitting, string(r.method))
	}
	if len(fitting) == 0 && (method == Auto || method == "" || slices.ContainsFunc(recipes, func(r recipe) bool { return r.method == method })) {
		return recipe{}, fmt.Errorf("%w for %s squares of order %d, and no proof that there are none", ErrNoMethod, p.Kind.Adjective(), p.Order)
	}
	advice := "leave the method to be chosen"
	if fitting = slices.DeleteFunc(fitting, func(name string) bool { return name == string(Auto) }); len(fitting) > 0 {
		advice = "use one of: " + strings.Join(fitting, ", ")
	}
	fault := fmt.Sprintf("there is no method %.40q", method)
	if i := slices.IndexFunc(recipes, func(r recipe) bool { return r.method == method }); i >= 0 {
		if fault = fmt.Sprintf("the %s method needs %s", method, recipes[i].needs); recipes[i].fits(p.Order) {
			fault = fmt.Sprintf("the %s method does not make %s squares of order %d", method, p.Kind, p.Order)
		}
	}
	return recipe{}, &magicsquare.ProblemError{Field: "method", Reason: fmt.Sprintf("%s; for order %d, %s", fault, p.Order, advice)}
}

// fill makes the cells of a square from a rule for each.
func fill(n int, cell func(r, c int) int) []int64 {
	cells := make([]int64, 0, n*n)
	for r := range n {
		for c := range n {
			cells = append(cells, int64(cell(r, c)))
		}
	}
	return cells
}
