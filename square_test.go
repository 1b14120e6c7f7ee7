package magicsquare_test

import (
	"errors"
	"slices"
	"strings"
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

func TestFormats(t *testing.T) {
	s := square(t, []int64{1, -20}, []int64{30, 4})
	for format, want := range map[magicsquare.Format]string{
		magicsquare.Grid: "  1 -20\n 30   4\n\n  1 -20\n 30   4\n",
		magicsquare.Flat: "1, -20, 30, 4\n1, -20, 30, 4\n",
		magicsquare.CSV:  "1,-20\n30,4\n\n1,-20\n30,4\n",
		magicsquare.JSON: "[[1,-20],[30,4]]\n[[1,-20],[30,4]]\n",
	} {
		var text strings.Builder
		w := magicsquare.NewWriter(&text, format)
		if errors.Join(w.Write(s), w.Write(s), w.Flush()) != nil || text.String() != want {
			t.Errorf("%s: got %q", format, text.String())
		}
	}
	if magicsquare.NewWriter(nil, "xml").Write(s) == nil {
		t.Error("an unknown format gives no error")
	}
}
