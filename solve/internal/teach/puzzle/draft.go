package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
	"github.com/magicsquare/magicsquare/solve/internal/teach/explain"
)

const (
	// proofBudget is what it may cost to prove that a clue can go.
	proofBudget = 1 << 19
	// proofOverhead stands for the work of a proof that is not tries.
	proofOverhead = 1 << 10
)

// An attempt is a puzzle with one solution, which may not be what was wanted.
type attempt struct {
	Puzzle
	fits, tooEasy bool
	spent         uint64
	err           error
}

// A draft is a square with more and more of its cells blank. It always has one solution.
type draft struct {
	*Maker
	ctx    context.Context
	random *rand.Rand
	cells  []int64
	shown  []bool
	// spare has the cells that are shown, and are not givens, in a random order.
	spare []int
	spent uint64
	err   error
}

// attempt takes clues from a square, one by one, for as long as the difficulty allows.
// If cells is nil, the square is a random one.
func (m *Maker) attempt(ctx context.Context, number uint64, cells []int64) attempt {
	d := &draft{Maker: m, ctx: ctx, random: rand.New(rand.NewPCG(m.Seed, number)), spare: m.OpenCells()}
	solution, err := d.drawSquare(cells)
	if err != nil {
		return attempt{err: err}
	}
	d.cells, d.shown = solution.Cells(), slices.Repeat([]bool{true}, m.Cells)
	d.random.Shuffle(len(d.spare), func(i, j int) { d.spare[i], d.spare[j] = d.spare[j], d.spare[i] })
	switch m.Difficulty {
	case Easy:
		d.blankOut(m.Clues, d.isEasy)
	case Medium:
		d.blankOut(m.Clues+1, d.isEasy)
		d.blankOut(max(m.Clues, d.count()-(m.Order-2)), func() bool { return !d.isEasy() && d.proveUnique() })
	case Hard:
		d.blankOut(0, d.proveUnique)
	default:
		d.blankOut(m.Clues, d.proveUnique)
	}
	return attempt{
		Puzzle: Puzzle{d.Shown(d.clues()), solution}, fits: m.Clues == 0 || d.count() == m.Clues,
		tooEasy: m.Difficulty == Medium && d.isEasy(), spent: d.spent, err: d.err,
	}
}

func (d *draft) drawSquare(cells []int64) (magicsquare.Square, error) {
	if cells != nil {
		return magicsquare.NewSquare(d.Order, cells)
	}
	anyEngine := *d.Request
	anyEngine.Asked = ""
	r, err := portfolio.NewRace(&anyEngine, d.random.Uint64(), true)
	if err != nil {
		return magicsquare.Square{}, err
	}
	cells, err = r.Find(d.ctx, tuning.Patience)
	switch d.spent += r.Spent; {
	case err != nil:
		return magicsquare.Square{}, err
	case cells == nil:
		return magicsquare.Square{}, d.NoSquare(explain.AllTried)
	default:
		return d.Checked(r.Winner.Name(), cells)
	}
}

// blankOut takes away each clue that the test can do without, until only so many are left.
// A clue that is needed once is needed ever after, so one pass is enough.
func (d *draft) blankOut(least int, test func() bool) {
	d.spare = slices.DeleteFunc(d.spare, func(cell int) bool {
		if d.count() <= least || d.err != nil {
			return false
		}
		d.shown[cell] = false
		d.shown[cell] = !test()
		return !d.shown[cell]
	})
}

func (d *draft) count() int { return len(d.clues()) }

func (d *draft) clues() (clues []model.Given) {
	for cell, shown := range d.shown {
		if shown {
			clues = append(clues, d.GivenOf(cell, d.cells[cell]))
		}
	}
	return clues
}

func (d *draft) isEasy() bool { return d.sheet.IsEasy(d.shown, d.TellsSum() && !d.OfAnyValues) }

// proveUnique reports whether it could prove that the clues have one solution.
func (d *draft) proveUnique() bool {
	if d.isEasy() {
		return true
	}
	if d.OfAnyValues {
		open := d.Problem
		open.Sum, open.Givens, d.spent = nil, d.Shown(d.clues()), d.spent+proofBudget/8
		return grid.FreedomOf(open).Settled
	}
	proved, spent, err := d.prover.ProveOnly(d.ctx, d.WithGivens(d.clues()), d.cells, proofBudget)
	d.spent, d.err = d.spent+proofOverhead+spent, err
	return proved
}
