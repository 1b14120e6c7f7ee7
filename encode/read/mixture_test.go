package read_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// spell writes a square in a random layout.
func spell(random *rand.Rand, n int, cells []int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rows := func(cellGap, rowGap string, before func(r int) string) string {
		lines := make([]string, n)
		for r := range lines {
			lines[r] = before(r) + strings.ReplaceAll(strings.Trim(fmt.Sprint(cells[r*n:][:n]), "[]"), " ", cellGap)
		}
		return strings.Join(lines, rowGap)
	}
	plain, gap := func(int) string { return "" }, pick(" ", "\t", ",", ", ", ";", " | ")
	label := pick("", "", "candidate = ", "Square 2 (sum 15): ", "Sumit: ")
	switch random.IntN(8) {
	case 0:
		return label + rows(gap, gap, plain)
	case 1:
		return label + "[[" + rows(",", pick("],[", "],\n ["), plain) + "]]"
	case 2:
		return label + rows(pick(" ", ","), pick(" / ", "; "), plain)
	case 3:
		return fmt.Sprint(n, "\n", rows(gap, "\n", plain))
	case 4:
		header := ""
		for c := range n {
			header += fmt.Sprint(",", c)
		}
		return header + "\n" + rows(",", "\n", func(r int) string { return fmt.Sprint(r, ",") })
	case 5:
		return rows(gap, "\n", func(r int) string { return fmt.Sprintf("Row %d: ", r+1) })
	default:
		return rows(gap, pick("\n", "\n", "\n\n", " # row\n"), plain)
	}
}

// No square may be lost or changed, magic or not. With a cell spoilt, there must be an error.
func TestMixturesOfLayouts(t *testing.T) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 3))
		var texts, want []string
		for range 1 + random.IntN(4) {
			n := []int{3, 3, 4, 4, 5, 9, 16}[random.IntN(7)]
			cells, least := random.Perm(n*n), []int{2, 100, -20}[random.IntN(3)]
			for i := range cells {
				cells[i] += least
			}
			title := []string{"Next", "Square 12 of 880", "Updated 2026-12-25", "MS,4"}[random.IntN(4)]
			texts, want = append(texts, title+"\n"+spell(random, n, cells)), append(want, fmt.Sprint(cells))
		}
		text := strings.Join(texts, "\n\n")
		if got := squares(strings.NewReader(text), 0); got != strings.Join(want, " ") {
			t.Fatalf("seed %d: %s\nfrom\n%s", seed, got, text)
		}
		last := strings.LastIndexAny(strings.TrimSuffix(text, " # row"), "0123456789")
		spoilt := text[:last] + []string{"O", "l2", "5.5", "x7"}[random.IntN(4)] + text[last+1:]
		if got := squares(strings.NewReader(spoilt), 0); strings.HasSuffix(got, "]") {
			t.Fatalf("seed %d: no error from\n%s", seed, spoilt)
		}
	}
}
