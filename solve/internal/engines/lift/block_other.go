//go:build !amd64 || purego

package lift

func testBlock(t *blockTest, sub *subspace, pattern, origin uint64) uint {
	return testBlockPlainly(t, sub, pattern, origin)
}

func transpose(sub *subspace) { transposePlainly(sub) }
