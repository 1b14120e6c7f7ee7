// Package published quotes other people's counts of the squares of 1..n², up to
// rotation and reflection. They are for showing beside a result, never for making one.
package published

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
)

// A Figure is a published count.
type Figure struct {
	Kind   magicsquare.Kind
	Order  int
	Count  string
	Source string
}

func (f Figure) String() string {
	return fmt.Sprintf("order %d has %s (%s)", f.Order, f.Count, f.Source)
}

const trump = "an estimate by Walter Trump"

var figures = []Figure{
	{magicsquare.Magic, 3, "exactly 1", "OEIS A006052"},
	{magicsquare.Magic, 4, "exactly 880", "OEIS A006052"},
	{magicsquare.Magic, 5, "exactly 275,305,224", "Richard Schroeppel, 1973; OEIS A006052"},
	{magicsquare.Magic, 6, "exactly 17,753,889,197,660,635,632", "Hidetoshi Mino, 2024; OEIS A006052"},
	{magicsquare.Magic, 7, "about 3.79809e34", trump},
	{magicsquare.Magic, 8, "about 5.2225e54", trump},
	{magicsquare.Magic, 9, "about 7.8448e79", trump},
	{magicsquare.Magic, 10, "about 2.4149e110", trump},
	{magicsquare.Magic, 30, "about 6.56e2056", "an estimate by Akimasa Kitajima and Macoto Kikuchi, 2015"},
	{magicsquare.Semi, 3, "exactly 9", "OEIS A271103"},
	{magicsquare.Semi, 4, "exactly 68,688", "OEIS A271103"},
	{magicsquare.Semi, 5, "exactly 579,043,051,200", "OEIS A271103"},
	{magicsquare.Semi, 6, "exactly 94,590,660,245,399,996,601,600", "OEIS A271103"},
	{magicsquare.Semi, 7, "about 4.2848e38", trump},
	{magicsquare.Semi, 8, "about 1.0806e59", trump},
	{magicsquare.Associative, 7, "exactly 1,125,154,039,419,854,784", "OEIS A081262"},
	{magicsquare.Associative, 8, "about 2.5228e27", trump + ", which two independent methods here put over a third too high"},
	{magicsquare.Associative, 9, "about 7.28e40", trump},
	{magicsquare.Pandiagonal, 7, "about 1.21e17", trump},
	{magicsquare.Ultra, 7, "exactly 20,190,684", "OEIS A081263"},
	{magicsquare.Ultra, 8, "about 4.677e15", trump},
	{magicsquare.Ultra, 9, "about 1.363e24", trump},
	{magicsquare.Bordered, 5, "exactly 174,240", "budshaw.ca"},
	{magicsquare.Bordered, 6, "exactly 736,347,893,760", "budshaw.ca"},
	{magicsquare.Bordered, 7, "exactly 3,835,791,613,181,952,000", "budshaw.ca"},
	{magicsquare.Franklin, 8, "exactly 1,105,920", "Schindel, Rempel and Loly, 2006"},
	{magicsquare.MostPerfect, 8, "exactly 368,640", "OEIS A051235"},
	{magicsquare.MostPerfect, 12, "exactly 22,295,347,200", "OEIS A051235"},
	{magicsquare.MostPerfect, 16, "exactly 932,242,784,256,000", "OEIS A051235"},
}

// Nearest returns the kind's figure for the order, or else for the largest order below it.
func Nearest(kind magicsquare.Kind, order int) (nearest Figure, found bool) {
	for _, f := range figures {
		if f.Kind == kind && f.Order <= order {
			nearest, found = f, true
		}
	}
	return nearest, found
}
