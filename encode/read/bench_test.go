package read_test

import (
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/encode/read"
)

func BenchmarkListOfOrder5(b *testing.B) {
	square, _ := construct.Siamese(5)
	for _, format := range []magicsquare.Format{magicsquare.Flat, magicsquare.Grid, magicsquare.JSON} {
		b.Run(string(format), func(b *testing.B) {
			var text strings.Builder
			w := magicsquare.NewWriter(&text, format)
			for range b.N {
				_ = w.Write(square)
			}
			_ = w.Flush()
			b.ResetTimer()
			for _, err := range read.Squares(strings.NewReader(text.String()), read.Options{}) {
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkBlankGridOfOrder1000(b *testing.B) {
	for _, format := range []magicsquare.Format{magicsquare.Grid, magicsquare.CSV, magicsquare.JSON} {
		b.Run(string(format), func(b *testing.B) {
			var text strings.Builder
			w := magicsquare.NewWriter(&text, format)
			_ = w.WriteGivens(1000, []magicsquare.Given{{Value: 7}})
			_ = w.Flush()
			for b.Loop() {
				for _, err := range read.Puzzles(strings.NewReader(text.String()), read.Options{}) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
