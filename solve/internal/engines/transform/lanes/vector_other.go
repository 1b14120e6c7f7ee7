//go:build !amd64 || purego

package lanes

// There is no assembly here, so these functions are never called.
var (
	hasVectors      bool
	applyAVX2       func(f Field, vectors []Vector, steps []Step)
	sumPairsAVX2    func(f Field, sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector)
	evaluateAVX2    func(f Field, values *Block, p *Polynomial)
	addProductsAVX2 func(f Field, sum *Vector, factors *[4]*Block, points []uint8)
)
