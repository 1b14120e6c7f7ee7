package solve_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func puzzles(t *testing.T, p magicsquare.Problem, wanted solve.PuzzleOptions, options ...solve.Option) (all []solve.Puzzle, _ error) {
	for puzzle, err := range solve.Puzzles(t.Context(), p, wanted, options...) {
		if err != nil {
			return all, err
		}
		all = append(all, puzzle)
	}
	return all, nil
}

// byLines fills lines that have one blank, as a pupil would, and returns how many cells it cannot.
func byLines(n int, diagonals bool, clues []magicsquare.Given) int {
	known := map[magicsquare.Cell]bool{}
	for _, clue := range clues {
		known[clue.Cell] = true
	}
	for range n * n {
		lines := map[string][]magicsquare.Cell{}
		for i := range n * n {
			cell := magicsquare.Cell{Row: i / n, Col: i % n}
			for name, on := range map[string]bool{
				fmt.Sprint("row", cell.Row): true, fmt.Sprint("column", cell.Col): true,
				"down": diagonals && cell.Row == cell.Col, "up": diagonals && cell.Row+cell.Col == n-1,
			} {
				if on && !known[cell] {
					lines[name] = append(lines[name], cell)
				}
			}
		}
		for _, blanks := range lines {
			known[blanks[0]] = known[blanks[0]] || len(blanks) == 1
		}
	}
	left := n * n
	for _, filled := range known {
		if filled {
			left--
		}
	}
	return left
}

func TestPuzzlesHaveOneSolutionAndTheirDifficulty(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 3}, {Order: 3, Values: values(t, "-4..20")}, {Order: 3, Kind: magicsquare.Semi}, {Order: 3, Values: values(t, "1..20"), Sum: new(int64(30))},
		{Order: 4}, {Order: 4, Kind: magicsquare.MostPerfect}, {Order: 4, Givens: topRow(16)}, {Order: 5}, {Order: 5, Kind: magicsquare.Associative}, {Order: 6},
	} {
		solutions := func(clues []magicsquare.Given) int64 {
			p := p
			if p.Givens = clues; p.Order == 3 {
				return int64(len(oracle.Squares(p)))
			}
			return count(t, p, solve.WithEngine(solve.Search)).Total.Int64()
		}
		for _, difficulty := range []solve.Difficulty{solve.Easy, solve.Medium, solve.Hard} {
			all, err := puzzles(t, p, solve.PuzzleOptions{Count: 3, Difficulty: difficulty})
			if err != nil || len(all) != 3 {
				t.Fatalf("%s: %v", oracle.Describe(p), err)
			}
			for _, puzzle := range all {
				posed := p
				posed.Givens = append(slices.Clone(puzzle.Clues), p.Givens...)
				if posed.Check(puzzle.Solution) != nil || solutions(puzzle.Clues) != 1 || len(p.Givens) > 0 && puzzle.Clues[0] != p.Givens[0] {
					t.Fatalf("%s is not unique", oracle.Describe(posed))
				}
				left := byLines(p.Order, p.Kind != magicsquare.Semi, puzzle.Clues)
				if difficulty == solve.Easy && left > 0 || difficulty == solve.Medium && left == 0 && p.Values.Len() == 0 {
					t.Errorf("%s is not %s", oracle.Describe(posed), difficulty)
				}
				for i := len(p.Givens); difficulty == solve.Hard && p.Order <= 4 && i < len(puzzle.Clues); i++ {
					if solutions(slices.Delete(slices.Clone(puzzle.Clues), i, i+1)) == 1 {
						t.Errorf("%s can spare %v", oracle.Describe(posed), puzzle.Clues[i])
					}
				}
			}
		}
	}
}

// Two cells fix one of the 8 squares unless one is the centre or they are opposite: 8 × 24 puzzles.
func TestPuzzlesRunOut(t *testing.T) {
	t.Parallel()
	all, err := puzzles(t, magicsquare.Problem{Order: 3}, solve.PuzzleOptions{Count: 200, Clues: 2})
	if !errors.As(err, new(*solve.OutOfReachError)) || len(all) < 185 || len(all) > 8*24 {
		t.Errorf("%d puzzles, %v", len(all), err)
	}
}

func TestSolutionsRepeatOnlyWhenAllAreUsed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		problem magicsquare.Problem
		wanted  solve.PuzzleOptions
		seeds   uint64
	}{
		{magicsquare.Problem{Order: 3}, solve.PuzzleOptions{Difficulty: solve.Easy}, 15},
		{magicsquare.Problem{Order: 3}, solve.PuzzleOptions{Difficulty: solve.Medium}, 4},
		{magicsquare.Problem{Order: 3}, solve.PuzzleOptions{Clues: 2}, 4},
		{magicsquare.Problem{Order: 3, Values: values(t, "1..12")}, solve.PuzzleOptions{Difficulty: solve.Hard}, 1},
		{magicsquare.Problem{Order: 4, Kind: magicsquare.Pandiagonal, Givens: topRow(1)}, solve.PuzzleOptions{}, 2},
	} {
		squares := len(oracle.Squares(c.problem))
		c.wanted.Count = squares + 3
		for seed := range c.seeds {
			all, err := puzzles(t, c.problem, c.wanted, solve.WithSeed(seed), solve.WithThreads(1))
			if err != nil {
				t.Fatal(err)
			}
			different := map[string]bool{}
			for _, puzzle := range all[:squares] {
				different[fmt.Sprint(puzzle.Solution)] = true
			}
			if len(different) != squares {
				t.Errorf("%s, %+v, seed %d: %d solutions of %d", oracle.Describe(c.problem), c.wanted, seed, len(different), squares)
			}
			if again, _ := puzzles(t, c.problem, c.wanted, solve.WithSeed(seed), solve.WithThreads(5)); fmt.Sprint(again) != fmt.Sprint(all) {
				t.Errorf("%s, %+v, seed %d: threads change the puzzles", oracle.Describe(c.problem), c.wanted, seed)
			}
		}
	}
}

func TestPuzzlesDependOnlyOnTheSeed(t *testing.T) {
	t.Parallel()
	drawn := func(seed uint64, threads int) string {
		all, err := puzzles(t, magicsquare.Problem{Order: 4}, solve.PuzzleOptions{Count: 5, Clues: 3}, solve.WithSeed(seed), solve.WithThreads(threads))
		if err != nil || len(all[4].Clues) != 3 {
			t.Fatal(all, err)
		}
		return fmt.Sprint(all)
	}
	if one := drawn(7, 1); one != drawn(7, 4) || one == drawn(8, 1) {
		t.Error("the seed does not settle the puzzles")
	}
}

func TestMediumPuzzlesWithManyCluesAreNotEasy(t *testing.T) {
	t.Parallel()
	all, err := puzzles(t, magicsquare.Problem{Order: 4}, solve.PuzzleOptions{Count: 3, Clues: 12, Difficulty: solve.Medium})
	if err != nil {
		t.Fatal(err)
	}
	for _, puzzle := range all {
		if len(puzzle.Clues) != 12 || byLines(4, true, puzzle.Clues) == 0 {
			t.Errorf("%v is not medium with 12 clues", puzzle.Clues)
		}
	}
}
