package magicsquare_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestCensusTellsSquaresAndClassesApart(t *testing.T) {
	var census magicsquare.Census
	for _, text := range []string{"8 1 6 3 5 7 4 9 2", "1 2 1 2 3 2 1 2 1", "1 1 2 2", "8 1 6 3 5 7 4 9 2"} {
		for image := range squareOf(t, text).Symmetries() {
			census.Add(image)
		}
	}
	if census.Different() != 8+1+4 || census.Classes() != 3 || !census.HasClass(squareOf(t, "1 2 1 2")) || census.HasClass(squareOf(t, "1 2 2 1")) {
		t.Errorf("%d squares in %d classes", census.Different(), census.Classes())
	}
}
