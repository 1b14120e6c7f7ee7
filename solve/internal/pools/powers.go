package pools

import (
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Past maxPowersOrder, the powers outgrow 64 bits.
const maxPowersOrder = 25

// Powers tries to answer a problem of products by using the entries of a constructed square as exponents. An entry
// whose two digits in base n are a and b becomes 3ᵃ·2ᵇ, which multiplies rightly if each digit adds up by itself.
// Failing that, the whole entry is an exponent of 2.
func Powers(p magicsquare.Problem) (_ magicsquare.Square, built bool) {
	if !p.Multiplies() || p.Order < tuning.PowersMinOrder || p.Order > maxPowersOrder {
		return magicsquare.Square{}, false
	}
	power := func(base, exponent int64) *big.Int {
		return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
	}
	for _, kind := range [...]magicsquare.Kind{p.Kind, p.Kind | magicsquare.Pandiagonal} {
		sums, err := construct.Build(magicsquare.Problem{Order: p.Order, Kind: kind}, construct.Auto)
		for _, base := range [...]int64{int64(p.Order), int64(p.Order * p.Order)} {
			cells, fits := sums.Cells(), err == nil
			for i, cell := range cells {
				value := new(big.Int).Mul(power(2, (cell-1)%base), power(3, (cell-1)/base))
				cells[i], fits = value.Int64(), fits && value.IsInt64()
			}
			if square, err := magicsquare.NewSquare(p.Order, cells); fits && err == nil && p.Check(square) == nil {
				return square, true
			}
		}
	}
	return magicsquare.Square{}, false
}
