package model

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// findSymmetries is the one symmetry finder. It returns every permutation of some cells that takes each of
// some spaces to itself, and keeps a mark on each cell. The spaces must have the same cells.
//
// Such a permutation keeps the matrix that projects onto a space's steps, and the point nearest to 0. So it is an
// automorphism of the graph that has the matrix for the colours of its edges. The matrix is worked out modulo a
// prime, which is only a way to find the permutations: each is then tested on the equations, exactly.
func findSymmetries(marks []uint64, spaces ...*Space) *perm.Group {
	none := perm.Trivial(len(spaces[0].Cells))
	all := spaces[0].projection()
	for _, other := range spaces[1:] {
		all = all.overlaidWith(other.projection())
	}
	if all.onto == nil {
		return none
	}
	colours := slices.Clone(all.nearest)
	for i, mark := range marks {
		colours[i] += prime * uint64(slices.Index(marks, mark))
	}
	group := all.onto.Automorphisms(colours)
	for _, s := range spaces {
		if slices.ContainsFunc(group.Generators(), s.isBrokenBy) {
			return none
		}
	}
	return group
}

const prime = 1<<31 - 1

// A projection is modulo the prime. onto is nil in the rare case that there is none.
type projection struct {
	onto    perm.Graph
	nearest residues
}

// project makes the steps orthogonal, by Gram and Schmidt's method, and adds up the projections onto each.
func (s *Space) project() projection {
	p := projection{onto: make(perm.Graph, len(s.Cells)), nearest: residuesOf(s.Origin)}
	for i := range p.onto {
		p.onto[i] = make([]uint32, len(s.Cells))
	}
	var steps []residues
	for _, step := range s.Steps {
		steps = append(steps, residuesOf(step))
	}
	for k, step := range steps {
		inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(step.dot(step)), big.NewInt(prime))
		if inverse == nil {
			return projection{}
		}
		for _, other := range append(slices.Clip(steps[k+1:]), p.nearest) {
			times := prime - other.dot(step)*inverse.Uint64()%prime
			for i, x := range step {
				other[i] = (other[i] + times*x) % prime
			}
		}
		for i, row := range p.onto {
			times := step[i] * inverse.Uint64() % prime
			for j, x := range step {
				row[j] = uint32((uint64(row[j]) + times*x) % prime)
			}
		}
	}
	return p
}

// overlaidWith returns colours that differ wherever those of either projection do, but for a rare accident.
func (p projection) overlaidWith(other projection) projection {
	if p.onto == nil || other.onto == nil {
		return projection{}
	}
	const stir = 48271
	both := projection{nearest: make(residues, len(p.nearest))}
	for i, row := range p.onto {
		both.nearest[i] = (p.nearest[i]*stir + other.nearest[i]) % prime
		both.onto = append(both.onto, make([]uint32, len(row)))
		for j, colour := range row {
			both.onto[i][j] = uint32((uint64(colour)*stir + uint64(other.onto[i][j])) % prime)
		}
	}
	return both
}

type residues []uint64

func residuesOf(vector []*big.Int) residues {
	r, rest, modulus := make(residues, len(vector)), new(big.Int), big.NewInt(prime)
	for i, x := range vector {
		r[i] = rest.Mod(x, modulus).Uint64()
	}
	return r
}

func (r residues) dot(other residues) (sum uint64) {
	for i, x := range r {
		sum += x * other[i] % prime
	}
	return sum % prime
}
