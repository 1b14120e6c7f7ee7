package magicsquare_test

import (
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func square(tb testing.TB, rows ...[]int64) magicsquare.Square {
	tb.Helper()
	s, err := magicsquare.FromRows(rows)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestShapesThatAreNotSquare(t *testing.T) {
	for _, rows := range [][][]int64{nil, {{1, 2}}, {{1, 2}, {3}}} {
		if _, err := magicsquare.FromRows(rows); err == nil {
			t.Errorf("%v: no error", rows)
		}
	}
}

func TestAllEightImagesHaveOneFrenicleForm(t *testing.T) {
	want := square(t, []int64{2, 7, 6}, []int64{9, 5, 1}, []int64{4, 3, 8})
	images := slices.Collect(want.Symmetries())
	for i, image := range images {
		if !image.Frenicle().Equal(want) || image.IsFrenicle() != (i == 0) || slices.ContainsFunc(images[:i], image.Equal) {
			t.Errorf("image %d:\n%v", i, image)
		}
	}
}
