package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/measure"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/property"
)

// A gauge measures one property. Any goroutine may call it.
type gauge struct {
	measure func(cells []int64) (*big.Int, error)
	// isSymmetric means that no rotation or reflection changes the property.
	isSymmetric bool
}

func gaugeOf(ctx context.Context, layout measure.Layout, name property.Name) (gauge, error) {
	refuse := func(reason string) (gauge, error) {
		return gauge{}, &magicsquare.ProblemError{Field: "by", Reason: reason}
	}
	switch name {
	case property.Determinant:
		if !layout.IsSquare() {
			return refuse("a determinant needs a matrix with as many rows as columns")
		}
		// To turn a matrix upside down is to swap n/2 pairs of rows, and each swap changes the sign.
		return gauge{func(cells []int64) (*big.Int, error) {
			_, determinant, err := measure.EliminateWords(ctx, cells, layout.Columns)
			return determinant, err
		}, layout.Rows/2%2 == 0}, nil
	case property.Rank:
		if !layout.IsMatrix() {
			return refuse("a rank needs a matrix, whose rows are all of one length")
		}
		return gauge{func(cells []int64) (*big.Int, error) {
			rank, _, err := measure.EliminateWords(ctx, cells, layout.Columns)
			return big.NewInt(int64(rank)), err
		}, true}, nil
	case property.Retention:
		return gauge{func(cells []int64) (*big.Int, error) { return layout.RetentionOfWords(cells), nil }, true}, nil
	case property.DudeneyType:
		return gauge{func(cells []int64) (*big.Int, error) { return big.NewInt(int64(measure.DudeneyType(cells))), nil }, true}, nil
	default:
		return refuse(fmt.Sprintf("%.40q is not a property", string(name)))
	}
}

// enter measures a square that stands for so many.
func (g gauge) enter(t *table, cells []int64, squares int64) error {
	value, err := g.measure(cells)
	if err == nil && t.add(value, squares) > maxParts {
		return errTableTooLong
	}
	return err
}

// enterAll measures each square on the thread that finds it. Where it can, it has one square stand for its whole class.
func (g gauge) enterAll(ctx context.Context, t *table, q *portfolio.Request, lister engine.Lister, tally Tally) error {
	squares := int64(1)
	if hasEqualClasses := !q.Repeats && tally.UpToSymmetry != nil; hasEqualClasses && g.isSymmetric {
		squares = new(big.Int).Quo(tally.Total, tally.UpToSymmetry).Int64()
	}
	return lister.List(ctx, engine.Output{
		Admit: func(cells []int64) (bool, error) {
			if squares > 1 && !q.IsFirstOfClass(cells) {
				return false, nil
			}
			if err := cmp.Or(q.Distrust(lister.Name(), cells), ctx.Err()); err != nil {
				return false, err
			}
			return false, g.enter(t, cells, squares)
		},
		Put: func([]int64) error { return nil },
	})
}
