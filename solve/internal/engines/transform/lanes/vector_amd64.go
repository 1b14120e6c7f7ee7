//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

//go:noescape
func applyAVX2(f Field, vectors []Vector, steps []Step)

//go:noescape
func sumPairsAVX2(f Field, sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector)

//go:noescape
func evaluateAVX2(f Field, values *Block, p *Polynomial)

//go:noescape
func addProductsAVX2(f Field, sum *Vector, factors *[4]*Block, points []uint8)
