//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

//go:noescape
func addAVX2(f *Field, sum, a, b []Vector)

//go:noescape
func substituteAVX2(f *Field, constants, slopes []Vector)

//go:noescape
func sumPairsAVX2(f *Field, sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector)

//go:noescape
func evaluateAVX2(f *Field, values *Block, p *Polynomial)

//go:noescape
func addProductsAVX2(f *Field, sum *Vector, factors *[4]*Block, points []uint8)
