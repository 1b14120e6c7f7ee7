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
