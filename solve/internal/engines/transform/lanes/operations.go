package lanes

import "math/bits"

// A Step adds one run of vectors to another, or subtracts it.
type Step struct {
	to, from int32
	// length is negated for a subtraction.
	length int32
}

// NewStep returns the step that adds so many vectors, times a sign, from one place to another.
func NewStep(to, from, length, sign int) Step {
	return Step{int32(to), int32(from), int32(sign * length)}
}

// Apply takes some steps in turn.
func (f Field) Apply(vectors []Vector, steps []Step) {
	if hasVectors {
		applyAVX2(f, vectors, steps)
		return
	}
	for _, s := range steps {
		for i := range s.length {
			f.add(&vectors[s.to+i], &vectors[s.from+i])
		}
		for i := range -s.length {
			f.subtract(&vectors[s.to+i], &vectors[s.from+i])
		}
	}
}

func (f Field) add(to, from *Vector) {
	for lane := range Count {
		to[lane] = f.Sum(to[lane], from[lane])
	}
}

func (f Field) subtract(to, from *Vector) {
	for lane := range Count {
		to[lane] = f.Difference(to[lane], from[lane])
	}
}

// SumPairs sets each vector of sums to a sum of products. The i-th takes the next lengths[i] of the
// pairs, and multiplies the two entries that each one names.
func (f Field) SumPairs(sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector) {
	if lengths = lengths[:len(sums)]; hasVectors {
		sumPairsAVX2(f, sums, lengths, pairs, left, right)
		return
	}
	for i, length := range lengths {
		var sum Vector
		for _, pair := range pairs[:length] {
			a, b := &left[pair/maxRight], &right[pair%maxRight]
			for lane := range Count {
				sum[lane] = f.Sum(sum[lane], f.Product(a[lane], b[lane]))
			}
		}
		sums[i], pairs = sum, pairs[length:]
	}
}

// Evaluate fills a block with the values of a polynomial. The value at a point is the sum of
// the coefficients of the terms whose variables are all 1 there.
func (f Field) Evaluate(values *Block, p *Polynomial) {
	if hasVectors {
		evaluateAVX2(f, values, p)
		return
	}
	for term := range values {
		values[term] = p[bits.OnesCount(uint(term))][ranks[term]]
	}
	for variable := 1; variable < len(values); variable *= 2 {
		for point := variable; point < len(values); point = (point + 1) | variable {
			f.add(&values[point], &values[point-variable])
		}
	}
}

// AddProducts multiplies the values of four blocks at each of some points, and adds those products to a sum.
// It subtracts the products at their neighbours, which differ from them in the first variable.
func (f Field) AddProducts(sum *Vector, factors *[4]*Block, points []uint8) {
	if hasVectors {
		addProductsAVX2(f, sum, factors, points)
		return
	}
	productAt := func(point uint8) (product Vector) {
		a, b, c, d := &factors[0][point], &factors[1][point], &factors[2][point], &factors[3][point]
		for lane := range Count {
			product[lane] = f.Product(f.Product(a[lane], b[lane]), f.Product(c[lane], d[lane]))
		}
		return product
	}
	for _, point := range points {
		added, subtracted := productAt(point), productAt(point^1)
		f.add(sum, &added)
		f.subtract(sum, &subtracted)
	}
}
