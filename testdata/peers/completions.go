package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/solve"
)

// A family is some partly filled squares, each as a CSPLib clue file.
type family struct {
	name      string
	instances func() ([]string, error)
	kind      magicsquare.Kind
	// alone means that they are not given to Gecode.
	alone bool
}

func families(csplib string) []family {
	all := []family{
		{name: "order 9, 0 to 81 cells kept", instances: func() ([]string, error) { return kept(0, 81, 1) }},
		{name: "order 9, 44 to 49 cells kept", instances: func() ([]string, error) { return kept(44, 49, 40) }, alone: true},
		{name: "order 200, 200 givens", instances: func() ([]string, error) { return scattered(200), nil }},
		{name: "order 2,600, 200 givens", instances: func() ([]string, error) { return scattered(2600), nil }, alone: true},
		cut(magicsquare.Pandiagonal, 12, 60),
		cut(magicsquare.Pandiagonal, 12, 55),
		cut(magicsquare.Associative, 16, 50),
	}
	if csplib != "" {
		all = slices.Insert(all, 0, family{name: "order 9, CSPLib", instances: func() ([]string, error) { return clueFiles(csplib) }})
	}
	return all
}

func clueFiles(folder string) (instances []string, _ error) {
	names, _ := filepath.Glob(filepath.Join(folder, "*.dat"))
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		instances = append(instances, string(text))
	}
	if len(instances) == 0 {
		return nil, fmt.Errorf("%s has no .dat files", folder)
	}
	return instances, nil
}

func clueFile(n int, cells []int, value func(i int) int64) string {
	var text strings.Builder
	fmt.Fprintln(&text, n, len(cells))
	for i, cell := range cells {
		fmt.Fprintln(&text, cell/n+1, cell%n+1, value(i))
	}
	return text.String()
}

// kept draws squares of order 9 by seeds that the race does not use.
func kept(least, most, each int) (instances []string, _ error) {
	random := rand.New(rand.NewPCG(9, uint64(each)))
	for i := range (most - least + 1) * each {
		c, err := solve.Complete(context.Background(), magicsquare.Problem{Order: 9}, solve.WithSeed(random.Uint64()))
		if err != nil {
			return nil, err
		}
		cells, values := random.Perm(81)[:least+i/each], c.Square.Cells()
		instances = append(instances, clueFile(9, cells, func(i int) int64 { return values[cells[i]] }))
	}
	return instances, nil
}

// cut keeps a share of the cells of the squares that 20 seeds give.
func cut(kind magicsquare.Kind, n, percent int) family {
	return family{name: fmt.Sprintf("%s %d, %d%% of cells kept", kind, n, percent), kind: kind, alone: true, instances: func() (instances []string, _ error) {
		for seed := range uint64(20) {
			c, err := solve.Complete(context.Background(), magicsquare.Problem{Order: n, Kind: kind}, solve.WithSeed(seed+1))
			if err != nil {
				return nil, err
			}
			cells, values := rand.New(rand.NewPCG(seed+1, 0)).Perm(n * n)[:(n*n*percent+50)/100], c.Square.Cells()
			instances = append(instances, clueFile(n, cells, func(i int) int64 { return values[cells[i]] }))
		}
		return instances, nil
	}}
}

func scattered(n int) (instances []string) {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	draw := func() (numbers []int) {
		for len(numbers) < 200 {
			if number := random.IntN(n * n); !slices.Contains(numbers, number) {
				numbers = append(numbers, number)
			}
		}
		return numbers
	}
	for range 3 {
		values := draw()
		instances = append(instances, clueFile(n, draw(), func(i int) int64 { return int64(values[i] + 1) }))
	}
	return instances
}

// asGrid writes a clue file as most users would, with a dot for each blank. That is slower to read.
func asGrid(instance string) (string, error) {
	var text strings.Builder
	w := magicsquare.NewWriter(&text, magicsquare.Grid)
	for puzzle, err := range read.Puzzles(strings.NewReader(instance), read.Options{}) {
		if err == nil {
			err = w.WriteGivens(puzzle.Order, puzzle.Givens)
		}
		if err != nil {
			return "", err
		}
	}
	err := w.Flush()
	return text.String(), err
}

// gecodeSolved is the line that follows a solution.
const gecodeSolved = "----------"

// complete gives both sides each instance once: ours a minute for it, and Gecode 10 seconds.
// If another build of magicsquare is named, that takes Gecode's place, and gets a minute too.
func (s stage) complete(f family, against string) (string, error) {
	instances, err := f.instances()
	if err != nil {
		return "", err
	}
	var (
		total, theirs float64
		times         []float64
	)
	solved := 0
	for _, instance := range instances {
		numbers := strings.Fields(instance)
		data := fmt.Sprintf("n = %s; clues = [%s];", numbers[0], strings.Join(numbers[2:], ", "))
		grid, err := asGrid(instance)
		if err != nil {
			return "", err
		}
		for name, text := range map[string]string{"clues.txt": grid, "clues.dzn": data} {
			if err := os.WriteFile(filepath.Join(s.folder, name), []byte(text), 0o666); err != nil {
				return "", err
			}
		}
		arguments := " solve clues.txt -o square.txt --timeout 60s --kind " + f.kind.String()
		m, err := s.measure(side{"magicsquare" + arguments, ""})
		if err == nil && !strings.Contains(m.output, "timed out") {
			_, err = s.measure(side{"magicsquare check --normal square.txt --kind " + f.kind.String() + " && rm square.txt", ": " + f.kind.String()})
		}
		if err != nil {
			return "", err
		}
		total, times = total+m.cpu.Seconds(), append(times, m.cpu.Seconds())
		peer := side{`minizinc --solver gecode --time-limit 10000 "$PEERS/complete.mzn" clues.dzn | tail -1`, ""}
		if against != "" {
			peer.command = against + arguments + " && echo " + gecodeSolved
		} else if f.alone {
			continue
		}
		if m, err = s.measure(peer); err != nil {
			return "", err
		}
		if theirs += m.cpu.Seconds(); strings.Contains(m.output, gecodeSolved) {
			solved++
		} else if !strings.Contains(m.output, "UNKNOWN") && !strings.Contains(m.output, "timed out") {
			return "", fmt.Errorf("the peer printed %.500s", m.output)
		}
	}
	quick := len(slices.DeleteFunc(slices.Clone(times), func(seconds float64) bool { return seconds > 10 }))
	row := fmt.Sprintf("| %s | %d | %d | %.3g s | %.3g s | %.3g s |", f.name, len(instances), quick, total, median(times), slices.Max(times))
	if f.alone && against == "" {
		return row + " | |", nil
	}
	return row + fmt.Sprintf(" %d | %.3g s |", solved, theirs), nil
}
