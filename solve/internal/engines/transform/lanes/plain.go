package lanes

import "math/bits"

// Add sets each vector of sum to that of a plus that of b.
func (f *Field) Add(sum, a, b []Vector) {
	if a, b = a[:len(sum)], b[:len(sum)]; hasVectors {
		addAVX2(f, sum, a, b)
		return
	}
	for i := range sum {
		f.addPlainly(&sum[i], &a[i], &b[i])
	}
}

func (f *Field) addPlainly(sum, a, b *Vector) {
	for lane := range Count {
		sum[lane] = f.Sum(a[lane], b[lane])
	}
}

// Substitute puts 2y - 1 in place of x, in each expression constant + slope × x.
func (f *Field) Substitute(constants, slopes []Vector) {
	if slopes = slopes[:len(constants)]; hasVectors {
		substituteAVX2(f, constants, slopes)
		return
	}
	for i := range constants {
		constant, slope := &constants[i], &slopes[i]
		for lane := range Count {
			constant[lane], slope[lane] = f.Difference(constant[lane], slope[lane]), f.Sum(slope[lane], slope[lane])
		}
	}
}

// SumPairs sets each vector of sums to a sum of products. The i-th takes the next lengths[i] of the
// pairs, and multiplies the two entries that each one names.
func (f *Field) SumPairs(sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector) {
	if lengths = lengths[:len(sums)]; hasVectors {
		sumPairsAVX2(f, sums, lengths, pairs, left, right)
		return
	}
	for i, length := range lengths {
		var sum Vector
		for _, pair := range pairs[:length] {
			a, b := &left[pair/MaxRight], &right[pair%MaxRight]
			for lane := range Count {
				sum[lane] = f.Sum(sum[lane], f.Product(a[lane], b[lane]))
			}
		}
		sums[i], pairs = sum, pairs[length:]
	}
}

// Evaluate fills a block with the values of a polynomial. The value at a point is the sum of
// the coefficients of the terms whose variables are all 1 there.
func (f *Field) Evaluate(values *Block, p *Polynomial) {
	if hasVectors {
		evaluateAVX2(f, values, p)
		return
	}
	for term := range values {
		values[term] = p[bits.OnesCount(uint(term))][ranks[term]]
	}
	for variable := 1; variable < len(values); variable *= 2 {
		for point := variable; point < len(values); point = (point + 1) | variable {
			f.addPlainly(&values[point], &values[point], &values[point-variable])
		}
	}
}

// AddProducts multiplies the values of four blocks at each of some points, and adds those products to a sum.
func (f *Field) AddProducts(sum *Vector, factors *[4]*Block, points []uint8) {
	if hasVectors {
		addProductsAVX2(f, sum, factors, points)
		return
	}
	for _, point := range points {
		a, b, c, d := &factors[0][point], &factors[1][point], &factors[2][point], &factors[3][point]
		for lane := range Count {
			sum[lane] = f.Sum(sum[lane], f.Product(f.Product(a[lane], b[lane]), f.Product(c[lane], d[lane])))
		}
	}
}
