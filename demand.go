package magicsquare

import "github.com/magicsquare/magicsquare/internal/grid/kinds"

// The kinds, where S is the line sum and n the order.
const (
	// Magic: every row, every column and both main diagonals sum to S.
	Magic Kind = 0
	// Pandiagonal: magic, and every broken diagonal sums to S.
	Pandiagonal = Kind(kinds.Pandiagonal)
	// Associative: magic, and cells opposite through the centre sum to 2S/n.
	Associative = Kind(kinds.Associative)
	// Ultra: pandiagonal and associative.
	Ultra = Pandiagonal | Associative
	// MostPerfect: pandiagonal, n is even, every 2×2 block sums to 4S/n, and cells n/2 apart
	// on a diagonal sum to 2S/n. With n² evenly spaced values, n must be a multiple of 4.
	MostPerfect = Kind(kinds.MostPerfect)
	// Semi: every row and column sums to S. It asks less than Magic, and is meant to
	// stand alone: Semi|Magic is Semi, as Magic is 0, and any other kind overrides it.
	Semi = Kind(kinds.Semi)
	// Compact: magic, and every 2×2 block, wrapping round the edges, sums to 4S/n.
	Compact = Kind(kinds.Compact)
	// Complete: magic, n is even, and cells n/2 apart on any diagonal sum to 2S/n.
	Complete = Kind(kinds.Complete)
	// Franklin: semi-magic, n is even, each half row and half column sums to S/2, each bent
	// diagonal to S and each 2×2 block to 4S/n. The main diagonals are free.
	Franklin = Kind(kinds.Franklin)
	// MagicFranklin is Franklin and magic, which | cannot say, as Magic is 0.
	MagicFranklin = Franklin | Kind(kinds.Magic)
	// Bordered: n is 5 or more, and it stays magic as each outer ring is taken off, down to order 3 or 4.
	Bordered = Kind(kinds.Bordered)
	// Bimagic: magic, and the squares of the entries have one sum in those same lines.
	Bimagic = Kind(kinds.Bimagic)
)

const (
	semiShapes     shapeSet = 1<<Row | 1<<Column
	magicShapes             = semiShapes | 1<<Diagonal | 1<<AntiDiagonal
	brokenShapes   shapeSet = 1<<BrokenDiagonal | 1<<BrokenAntiDiagonal
	franklinShapes shapeSet = 1<<HalfRow | 1<<HalfColumn | 1<<BentRight | 1<<BentLeft | 1<<BentDown | 1<<BentUp
)

// A demand is what the checker holds a kind to mean.
type demand struct {
	shapes shapeSet
	// even means that the rules speak of half the order.
	even bool
	// unknown means that the checker has no rule for some part of the kind, and passes no square.
	bordered, bimagic, unknown bool
}

// demands says again what the table of kinds does, in the checker's own terms. The
// engines work from the table, so one mistake cannot fool both.
var demands = [...]struct {
	kind Kind
	demand
}{
	{Semi, demand{shapes: semiShapes}},
	{Kind(kinds.Magic), demand{shapes: magicShapes}},
	{Pandiagonal, demand{shapes: magicShapes | brokenShapes}},
	{Associative, demand{shapes: magicShapes | 1<<OppositePair}},
	{MostPerfect, demand{shapes: magicShapes | brokenShapes | 1<<Block | 1<<DiagonalPair, even: true}},
	{Compact, demand{shapes: magicShapes | 1<<Block}},
	{Complete, demand{shapes: magicShapes | 1<<DiagonalPair, even: true}},
	{Franklin, demand{shapes: semiShapes | franklinShapes | 1<<Block, even: true}},
	{Bordered, demand{shapes: magicShapes, bordered: true}},
	{Bimagic, demand{shapes: magicShapes, bimagic: true}},
}

func (k Kind) demand() demand {
	if k == Magic {
		return demand{shapes: magicShapes}
	}
	all, known := demand{}, Magic
	for i := range demands {
		if d := &demands[i]; k&d.kind == d.kind {
			all.shapes, all.even, known = all.shapes|d.shapes, all.even || d.even, known|d.kind
			all.bordered, all.bimagic = all.bordered || d.bordered, all.bimagic || d.bimagic
		}
	}
	all.unknown = known != k || all.shapes>>len(forms) != 0
	return all
}

// leastBordered is the first order that has a ring round a square of order 3.
const leastBordered = 5

func (d demand) suitsOrder(n int) bool {
	return (!d.even || n%2 == 0) && !d.unknown && (!d.bordered || n >= leastBordered)
}
