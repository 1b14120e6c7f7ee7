package perm_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// randomGraph has so few colours that it often has symmetries.
func randomGraph(random *rand.Rand, points int) (perm.Graph, []uint64) {
	graph, colours, sorts := make(perm.Graph, points), make([]uint64, points), make([]int, points)
	for i := range graph {
		graph[i], colours[i], sorts[i] = make([]uint32, points), uint64(random.IntN(8)/7), random.IntN(3)
	}
	isCyclic, table := random.IntN(2) == 0, random.Uint64()
	for i, row := range graph {
		for j := range row {
			if row[j] = uint32(table >> (3*sorts[i] + sorts[j]) & 1); isCyclic {
				row[j] = uint32(table >> ((i - j + points) % points) & 1)
			}
		}
	}
	return graph, colours
}

func byBruteForce(graph perm.Graph, colours []uint64, p perm.Perm) (all []string) {
	if len(p) == len(graph) {
		return []string{string(p)}
	}
	for to := range graph {
		longer := append(slices.Clip(p), uint8(to))
		keeps := colours[to] == colours[len(p)] && !slices.Contains(p, uint8(to))
		for i, image := range longer {
			keeps = keeps && graph[image][to] == graph[i][len(p)] && graph[to][image] == graph[len(p)][i]
		}
		if keeps {
			all = append(all, byBruteForce(graph, colours, longer)...)
		}
	}
	return all
}

func membersOf(g *perm.Group) (all []string) {
	for p := range g.Members() {
		all = append(all, string(p))
	}
	slices.Sort(all)
	return all
}

func TestAutomorphismsAgreeWithBruteForce(t *testing.T) {
	random, symmetric := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 400 {
		graph, colours := randomGraph(random, i%8)
		g, want := graph.Automorphisms(colours), byBruteForce(graph, colours, nil)
		if !slices.Equal(membersOf(g), want) || g.Order().Int64() != int64(len(want)) {
			t.Fatalf("%v with %v: %v members, want %d", graph, colours, g.Order(), len(want))
		}
		if again := perm.OfOrder(len(graph), g.Order(), func() perm.Perm { return g.Random(random) }); !slices.Equal(membersOf(again), want) {
			t.Fatalf("%v with %v: random members make another group", graph, colours)
		}
		if got := ascending(g, random.Perm(len(graph))); got != 1 {
			t.Fatalf("%v with %v: %d images meet the orderings", graph, colours, got)
		}
		symmetric += min(len(want)-1, 1)
	}
	if symmetric < 150 {
		t.Errorf("only %d graphs have symmetries, which tests too little", symmetric)
	}
}

func ascending(g *perm.Group, ranks []int) (images int) {
	for p := range g.Members() {
		meets := 1
		for low, high := range g.Orderings() {
			if ranks[p[low]] > ranks[p[high]] {
				meets = 0
			}
		}
		images += meets
	}
	return images
}

// Colours alone cannot tell these two apart, or the points of either.
func TestTheRookAndShrikhandeGraphsHaveTheirPublishedGroups(t *testing.T) {
	for want, moves := range map[int64][]int{1152: {1, 2, 3, 4, 8, 12}, 192: {1, 3, 4, 12, 5, 15}} {
		graph := make(perm.Graph, 16)
		for i := range graph {
			graph[i] = make([]uint32, 16)
			for _, move := range moves {
				graph[i][(i/4+move/4)%4*4+(i+move)%4] = 1
			}
		}
		if got := graph.Automorphisms(make([]uint64, 16)).Order(); got.Int64() != want {
			t.Errorf("%v symmetries, want %d", got, want)
		}
	}
}
