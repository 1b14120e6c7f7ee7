// Package picture draws squares as SVG, and puzzles as a worksheet in HTML.
package picture

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxCells is as many as a browser draws in a few seconds.
const MaxCells = 250_000

// ErrTooLarge reports more than MaxCells.
var ErrTooLarge = errors.New("a picture holds at most 250,000 cells, such as one square of order 500 or 10,000 of order 5")

const (
	fontSize      = 20
	captionHeight = 24
	ink, shade    = "#1c1c1c", "#dde5ee"
)

// SVG draws the diagrams on one sheet. With path, a line runs through each in ascending order.
func SVG(w io.Writer, diagrams []Diagram, path bool) error {
	side, order := max(48, 14*digits(diagrams)+12)/2*2, 1
	for _, f := range diagrams {
		order = max(order, f.Square.Order())
	}
	if path && slices.ContainsFunc(diagrams, func(f Diagram) bool { return !f.Notation.IsWhole() }) {
		side += 32 // for arrows between fractions
	}
	margin, gap := 12, 28
	if path && slices.ContainsFunc(diagrams, isWalk) { // which leaves the edges
		margin, gap = margin+side/2, gap+side
	}
	above := 0
	if slices.ContainsFunc(diagrams, func(f Diagram) bool { return f.Caption != "" }) {
		above = captionHeight
	}
	across, pitch := int(math.Ceil(math.Sqrt(float64(max(len(diagrams), 1))))), order*side+gap
	width, height := across*pitch-gap+2*margin, max((len(diagrams)+across-1)/across, 1)*(pitch+above)-gap+2*margin

	c := canvas{bufio.NewWriter(w), side}
	c.put(fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Helvetica, Arial, sans-serif" font-size="%d" text-anchor="middle" fill="%s">`, width, height, fontSize, ink))
	c.put(fmt.Sprintf(`<rect width="%d" height="%d" fill="#fff"/>`, width, height))
	if path {
		c.put(arrowTips)
	}
	for i, f := range diagrams {
		c.put(fmt.Sprintf(`<g transform="translate(%d %d)">`, margin+i%across*pitch, margin+above+i/across*(pitch+above)))
		c.draw(f, path)
		c.put("</g>")
	}
	c.put("</svg>")
	return c.out.Flush()
}

type canvas struct {
	out *bufio.Writer
	// side is that of a cell.
	side int
}

// put leaves any error for Flush to report.
func (c canvas) put(element string) { _, _ = c.out.WriteString(element + "\n") }

func (c canvas) draw(f Diagram, path bool) {
	n := f.Square.Order()
	if f.Caption != "" {
		size := min(fontSize*4/5, 1.7*float64(n*c.side)/float64(len(f.Caption))) // so that it is no wider than the square
		c.put(fmt.Sprintf(`<text x="%d" y="-8" font-size="%.1f">%s</text>`, n*c.side/2, size, html.EscapeString(f.Caption)))
	}
	for _, g := range f.Givens {
		c.put(fmt.Sprintf(`<rect class="given" x="%d" y="%d" width="%d" height="%[3]d" fill="%s"/>`, g.Col*c.side, g.Row*c.side, c.side, shade))
	}
	var rules strings.Builder
	for i := 1; i < n; i++ {
		fmt.Fprintf(&rules, "M%d 0v%dM0 %[1]dh%[2]d", i*c.side, n*c.side)
	}
	c.put(fmt.Sprintf(`<path d="%s" stroke="#8a8a8a"/>`, cmp.Or(rules.String(), "M0 0")))
	c.put(fmt.Sprintf(`<rect width="%d" height="%[1]d" fill="none" stroke="%s" stroke-width="2"/>`, n*c.side, ink))
	style := ""
	if path {
		c.drawPath(f)
		style = ` stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke"`
	}
	c.put("<g" + style + ">")
	for cell, m := range f.marks() {
		x, y := c.centre(cell, n)
		c.drawNumber(x, y, m)
	}
	c.put("</g>")
}

// The width of a digit, in whole numbers and in fractions.
const digitWidth, smallDigitWidth = 11, 9

func (c canvas) drawNumber(x, y int, m mark) {
	weight := ""
	if m.Given {
		weight = ` font-weight="bold"`
	}
	bar := 0
	if m.Below != "" {
		bar = max(len(m.Above), len(m.Below))*smallDigitWidth + 4
		middle := x + utf8.RuneCountInString(m.Text)*digitWidth/2
		c.put(fmt.Sprintf(`<g class="fraction" font-size="16"%s><text x="%d" y="%d">%s</text><path d="M%d %dh%d" stroke="%s" stroke-width="1.2"/><text x="%[2]d" y="%[9]d">%s</text></g>`,
			weight, middle, y-4, m.Above, middle-bar/2, y, bar, ink, y+15, m.Below))
	}
	if m.Text != "" {
		c.put(fmt.Sprintf(`<text x="%d" y="%d"%s>%s</text>`, x-bar/2-min(bar, 2), y+fontSize*7/20, weight, m.Text))
	}
}

func (c canvas) centre(cell, order int) (x, y int) {
	return cell%order*c.side + c.side/2, cell/order*c.side + c.side/2
}
