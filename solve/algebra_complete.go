package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/linear"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
	"github.com/magicsquare/magicsquare/solve/internal/teach/algebra"
)

// settleProblem gives the problem its order and its values.
func (c *AlgebraCompletion) settleProblem() error {
	p := &c.Problem
	switch {
	case len(p.Givens) > 0:
		return &magicsquare.ProblemError{Field: "givens", Reason: "a square with algebra has all its givens among its rows"}
	case p.Order != 0 && p.Order != c.square.Order:
		return &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf("the square has order %d, not %d", c.square.Order, p.Order)}
	case p.Values.Len() == 0:
		p.Values = magicsquare.AnyValues()
	}
	p.Order, p.Notation.Decimal = c.square.Order, c.square.IsDecimal
	return p.Validate()
}

func (c *AlgebraCompletion) complete(ctx context.Context, options []Option) error {
	if newSettings(options).consecutive {
		return errConsecutiveAlgebra
	}
	rules, err := algebra.RulesOf(c.Problem)
	if err = cmp.Or(err, portfolio.Known(newSettings(options).asked())); err != nil {
		return err
	}
	if rules.OrderFault != "" {
		c.refute(rules.OrderFault)
		return nil
	}
	if rules.HasNoLineSum && c.Problem.Values.IsAny() {
		return &magicsquare.ProblemError{Field: "values", Reason: "the lines of this kind share no sum, so they give no equations for the unknowns: say which values are allowed"}
	}
	sum, whySum := knownSum(c.Problem)
	w, err := algebra.Work(ctx, c.square, rules, sum, whySum)
	if err != nil {
		return err
	}
	if w.Contradiction != "" {
		c.refute("the cells contradict each other:\n  " + strings.ReplaceAll(w.Contradiction, ". ", ".\n  "))
		return nil
	}
	conditions := w.Conditions()
	switch fault := c.faultOfCells(w); {
	case fault != "":
		c.refute(fault)
	case c.Problem.Values.IsAny():
		err = c.completeOfAnyValues(ctx, w, options)
	default:
		err = c.completeOfNamedValues(ctx, w, options)
	}
	if err != nil {
		return err
	}
	if c.Status == None {
		if c.Conflict = nil; conditions != "" {
			c.Reason = "the sums force " + conditions + ", and then " + c.Reason
		}
		return nil
	}
	for _, u := range w.Found {
		c.Unknowns = append(c.Unknowns, Unknown(u))
	}
	return c.crossCheck()
}

func (c *AlgebraCompletion) refute(reason string) {
	c.Completion = Completion{Status: None, Engine: algebraEngine, Reason: reason, Notation: c.Problem.Notation}
}

// knownSum returns the sum, if the problem states it or its values fix it, and a clause that says which.
func knownSum(p magicsquare.Problem) (sum *big.Rat, why string) {
	if p.Sum != nil {
		return numberOf(*p.Sum, p.Notation), "the puzzle says"
	}
	if p.Values.Len() != p.Order*p.Order || p.AllowRepeats {
		return nil, ""
	}
	all := new(big.Rat)
	for i := range p.Values.Len() {
		all.Add(all, numberOf(p.Values.At(i), p.Notation))
	}
	why = fmt.Sprintf("%d rows share all the values, which add up to %s", p.Order, linear.Number(all).Spell(p.Notation.Decimal))
	return all.Quo(all, big.NewRat(int64(p.Order), 1)), why
}

func numberOf(numerator int64, n magicsquare.Notation) *big.Rat {
	return big.NewRat(numerator, max(n.Denominator, 1))
}

// faultOfCells says why the cells that the sums force make no square, or returns "".
func (c *AlgebraCompletion) faultOfCells(w *algebra.Working) string {
	p := c.Problem
	for cell, e := range w.Worked() {
		if !e.IsNumber() || p.Values.IsAny() {
			continue
		}
		numerator, err := p.Notation.Numerator(e.Constant())
		if _, found := p.Values.Index(numerator); err != nil || !found {
			return fmt.Sprintf("%v is %s, which is not among the values", w.Position(cell), w.Spell(e))
		}
	}
	if repeat := w.ForcedRepeat(); repeat != "" && !p.AllowRepeats {
		return repeat + ", but no number may be repeated"
	}
	return ""
}

// giveNumbers makes a given of each cell that was not blank and is now a number, over a denominator that has them all.
func (c *AlgebraCompletion) giveNumbers(w *algebra.Working) (err error) {
	exact := magicsquare.ExactSquare{Rows: make([][]*big.Rat, w.Order), Notation: c.Problem.Notation}
	for cell, e := range w.Worked() {
		var number *big.Rat
		if w.Cells[cell] != nil && e.IsNumber() {
			number = e.Constant()
			if exact.Notation, err = exact.Notation.Including(number); err != nil {
				return &magicsquare.ProblemError{Field: "givens", Reason: err.Error()}
			}
		}
		exact.Rows[cell/w.Order] = append(exact.Rows[cell/w.Order], number)
	}
	if c.Problem, err = rescale.Problem(c.Problem, exact.Notation); err == nil {
		c.Problem.Givens, err = exact.Givens(exact.Notation)
	}
	return err
}

// completeOfAnyValues chooses the unknowns that are free, which leaves a puzzle of plain numbers.
func (c *AlgebraCompletion) completeOfAnyValues(ctx context.Context, w *algebra.Working, options []Option) (err error) {
	free := w.Free()
	switch random := rand.New(rand.NewPCG(newSettings(options).seed, 0)); {
	case len(free) == 0:
	case c.Problem.Kind.Includes(magicsquare.Bimagic):
		return &magicsquare.ProblemError{Field: "values", Reason: "the sums do not fix " + free[0] + ", and sums of squares are not linear: say which values are allowed"}
	case !w.Choose(ctx, random, c.Problem.AllowRepeats):
		return cmp.Or[error](ctx.Err(), engine.OutOfReach("gave up: no small values of the unknowns make the cells differ"))
	}
	if err := c.giveNumbers(w); err != nil {
		return err
	}
	if err := c.allowFractions(); err != nil {
		return err
	}
	if c.Completion, err = Complete(ctx, c.Problem, options...); c.Status != None && len(free) > 0 {
		c.Status = Multiple
	}
	return err
}

// allowFractions takes a finer denominator if a blank must be a fraction, just as a letter in its place might.
func (c *AlgebraCompletion) allowFractions() error {
	flat, err := grid.Flatten(c.Problem)
	if err == nil {
		flat, err = system.FreedomOf(flat).Refine(flat, 1)
	}
	if err == nil {
		c.Problem, err = rescale.Problem(c.Problem, flat.Notation)
	}
	return err
}

// completeOfNamedValues has an engine find a square whose cells are linked as the free unknowns demand, and reads those off it.
func (c *AlgebraCompletion) completeOfNamedValues(ctx context.Context, w *algebra.Working, options []Option) (err error) {
	if err := c.giveNumbers(w); err != nil {
		return err
	}
	switch links, fits := w.Links(max(c.Problem.Notation.Denominator, 1)); {
	case !fits:
		return errLargeCoefficients
	case len(links) == 0:
		c.Completion, err = Complete(ctx, c.Problem, options...)
	default:
		c.Completion, err = newSettings(options).onSquare(ctx, c.Problem, c.linkedBy(links))
	}
	if err != nil || c.Status == None {
		return err
	}
	var solution []*big.Rat
	for _, numerator := range c.Square.Cells() {
		solution = append(solution, numberOf(numerator, c.Notation))
	}
	if !w.Adopt(solution) {
		c.Status = Multiple
	}
	return c.giveNumbers(w)
}

var errLargeCoefficients = &magicsquare.ProblemError{Field: "givens", Reason: "the numbers in the expressions are past the limit for a search among these values"}

// linkedBy returns a completer of the problem with some further equations between its cells.
func (c *AlgebraCompletion) linkedBy(links []model.Equation) completer {
	return func(ctx context.Context, _ system.Problem, s settings) (found FigureCompletion, _ error) {
		sys, err := grid.New(c.Problem)
		if err != nil {
			return found, err
		}
		if sys = sys.Requiring(links, nil); sys.Validate() != nil {
			return found, errLargeCoefficients
		}
		r, err := portfolio.NewRace(s.metered(s.budgetOr(tuning.Patience)).requestOf(sys.AsSystem(), engine.Finding), s.seed, s.seeded)
		if err != nil {
			return found, err
		}
		r.MaxBudget = s.budgetOr(r.MaxBudget)
		cells, err := r.Find(ctx, s.budgetOr(tuning.Patience))
		switch {
		case err != nil:
		case cells == nil:
			found = FigureCompletion{Status: None, Engine: Engine(r.Winner.Name()), Reason: "no " + c.Problem.Adjective() + " square of these values fits the expressions"}
		default:
			found, err = completionOf(ctx, r, cells)
		}
		found.Notation = c.Problem.Notation
		return found, err
	}
}

// crossCheck puts the unknowns into the cells as they were written. The checker has seen to all the other rules.
func (c *AlgebraCompletion) crossCheck() error {
	for cell, e := range c.square.Cells {
		for _, u := range c.Unknowns {
			e = e.With(u.Name, linear.Number(u.Value))
		}
		at := c.square.Position(cell)
		if e != nil && len(e.Minus(linear.Number(numberOf(c.Square.At(at.Row, at.Col), c.Notation)))) > 0 {
			return &CrossCheckError{Reason: fmt.Sprintf("the values of the unknowns do not give the number at %v", at)}
		}
	}
	return nil
}
