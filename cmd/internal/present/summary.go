package present

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/figure"
)

// maxCompletedCells is the most with which a list is set against all the squares or figures.
const maxCompletedCells = 16

// maxMissingInJSON is how many of the missing classes are written out.
const maxMissingInJSON = 1000

// A Summary judges squares as one list.
type Summary struct {
	// Missing has one square of each class that the list lacks: see [Summary.Problem].
	Missing []picture.Diagram
	// UnreadFiles counts those that could not be read to the end.
	UnreadFiles int

	rules  magicsquare.Rules
	census magicsquare.Census
	// figures takes the place of the census if there is a figure.
	figure      *figure.Figure
	figures     *figureCensus
	squares, ok int
	// failures and repeat describe the first few squares that fail, and the first that comes twice.
	failures []string
	repeat   string
	// problem is the one that every valid square so far answers. It is nil before the
	// first, and if there is no such problem worth enumerating. mixed means that there was one.
	problem *shape.Problem
	mixed   bool
	// standIns has a whole number for each entry of an exact square, for the census.
	standIns map[string]int64
}

// NewSummary returns an empty Summary of squares or, unless it is nil, of the figure.
func NewSummary(rules magicsquare.Rules, f *figure.Figure) *Summary {
	s := &Summary{rules: rules, figure: f, standIns: map[string]int64{}}
	if f != nil {
		s.figures = newFigureCensus(f)
	}
	return s
}

// countValid counts one that has passed.
func (s *Summary) countValid(place Place, isNew bool) {
	if s.ok++; !isNew && s.repeat == "" {
		s.repeat = place.String()
	}
}

// dropProblem is for a valid square that does not answer the problem of those before it.
func (s *Summary) dropProblem() { s.problem, s.mixed = nil, s.mixed || s.problem != nil }

// Add checks a square, and counts it.
func (s *Summary) Add(place Place, square magicsquare.Square) {
	if s.squares++; !s.rules.Pass(square) {
		if len(s.failures) < listedInText {
			report := s.rules.Check(square)
			s.failures = append(s.failures, fmt.Sprintf("%v: %s", place, report.Problems(listedInText)[0]))
		}
		return
	}
	if s.countValid(place, s.census.Add(square)); s.ok == 1 && square.Order()*square.Order() <= maxCompletedCells {
		s.problem = s.problemOf(square.Order(), square.Cells())
	}
	if s.problem != nil && s.problem.OfSquare.Check(square) != nil {
		s.dropProblem()
	}
}

// AddFigure is Add for a filled figure, with the rules as a problem over the same denominator.
func (s *Summary) AddFigure(place Place, rules shape.Problem, cells []int64) {
	s.squares++
	fault := rules.Check(cells)
	if fault == nil && s.rules.Consecutive {
		fault = rules.Values.CheckConsecutive(cells, rules.Notation)
	}
	if fault != nil {
		if len(s.failures) < listedInText {
			s.failures = append(s.failures, fmt.Sprintf("%v: %v", place, fault))
		}
		return
	}
	isWhole := rules.Notation.IsWhole()
	if s.countValid(place, s.figures.add(cells, rules.Notation.Denominator)); s.ok == 1 && isWhole {
		s.problem = s.problemOf(0, cells)
	}
	if s.problem != nil && (!isWhole || s.problem.Check(cells) != nil) {
		s.dropProblem()
	}
}

// AddExact is Add for an exact square, which must have the sum unless that is nil.
func (s *Summary) AddExact(place Place, square magicsquare.ExactSquare, sum *big.Rat) {
	s.squares++
	if report, _ := s.rules.CheckExact(square, sum); !report.OK {
		if len(s.failures) < listedInText {
			s.failures = append(s.failures, fmt.Sprintf("%v: %s", place, report.Problems(listedInText)[0]))
		}
		return
	}
	var cells []int64
	for _, row := range square.Rows {
		for _, number := range row {
			key := number.RatString()
			if _, known := s.standIns[key]; !known {
				s.standIns[key] = math.MinInt64 + int64(len(s.standIns))
			}
			cells = append(cells, s.standIns[key])
		}
	}
	standIn, _ := magicsquare.NewSquare(len(square.Rows), cells) // it passed, so it is square
	s.countValid(place, s.census.Add(standIn))
	s.dropProblem()
}

// IsEmpty reports whether no square has been added.
func (s *Summary) IsEmpty() bool { return s.squares == 0 }

// AllPassed reports whether no square so far has failed.
func (s *Summary) AllPassed() bool { return s.ok == s.squares }

// Problem returns the one that every valid square answers, if it is small enough to
// enumerate. Its classes that the list lacks then belong in Missing.
func (s *Summary) Problem() *shape.Problem { return s.problem }

// GiveUp is for a problem that turns out to have too many classes to list.
func (s *Summary) GiveUp() { s.problem, s.Missing = nil, nil }

// HasClass reports whether the list has the square, or a rotation or reflection of it.
func (s *Summary) HasClass(d picture.Diagram) bool {
	if s.figure != nil {
		return s.figures.hasClass(d.Cells())
	}
	return s.census.HasClass(d.Square)
}

// problemOf takes the values from the square, unless the rules allow a pool.
func (s *Summary) problemOf(order int, cells []int64) *shape.Problem {
	hasFewSquares := len(cells) <= maxCompletedCells && !sumsMustDiffer(s.rules)
	if !hasFewSquares || len(s.rules.Groups) > 0 || s.rules.Values.Len() > len(cells) {
		return nil
	}
	values, err := magicsquare.List(cells...)
	problem := shape.Problem{Figure: s.figure, OfSquare: magicsquare.Problem{Order: order, Kind: s.rules.Kind, Values: values, Multiply: multiplies(s.rules)}}
	if s.figure != nil { // the values of a figure need not fix its sum
		problem.Sum, problem.Product = s.rules.Sum, s.rules.Product
	}
	if cmp.Or(err, problem.Validate()) != nil {
		return nil
	}
	return &problem
}

type summaryReport struct {
	Figure    string `json:"figure,omitempty"`
	Squares   int    `json:"squares"`
	OK        int    `json:"ok"`
	Different int    `json:"different"`
	// Classes is null for a figure of one's own.
	Classes *int `json:"classes"`
	// These are left out unless the list was set against all the squares.
	Missing        *int              `json:"missing,omitempty"`
	MissingSquares []json.RawMessage `json:"missing_squares,omitempty"`
	UnreadFiles    int               `json:"unread_files,omitempty"`
}

func (s *Summary) report() summaryReport {
	r := summaryReport{Squares: s.squares, OK: s.ok, Different: s.census.Different(), Classes: new(s.census.Classes()), UnreadFiles: s.UnreadFiles}
	if s.figure != nil {
		r.Figure, r.Different, r.Classes = s.figure.String(), len(s.figures.different), nil
		if len(s.figures.symmetries) > 0 {
			r.Classes = new(len(s.figures.classes))
		}
	}
	if s.problem != nil {
		r.Missing = new(len(s.Missing))
	}
	for _, d := range s.Missing[:min(len(s.Missing), maxMissingInJSON)] {
		rows, _ := rowsJSON(d) // it is written to memory
		r.MissingSquares = append(r.MissingSquares, bytes.TrimSpace(rows))
	}
	return r
}

// WriteJSON writes the summary as one line.
func (s *Summary) WriteJSON(out io.Writer) error { return json.NewEncoder(out).Encode(s.report()) }

// Text returns the summary in words.
func (s *Summary) Text() string {
	r, noun := s.report(), shape.Problem{Figure: s.figure}.Noun()
	var text strings.Builder
	list := func(first []string, all int) {
		for _, item := range first {
			fmt.Fprintf(&text, "  %s\n", item)
		}
		if all > len(first) {
			fmt.Fprintf(&text, "  and %s more\n", words.Number(all-len(first)))
		}
	}
	fmt.Fprintf(&text, "%s read", words.Several(r.Squares, noun))
	if r.UnreadFiles > 0 {
		fmt.Fprintf(&text, ", but %s could not be read to the end", words.Several(r.UnreadFiles, "file"))
	}
	fmt.Fprintf(&text, "\n%s %s", words.Number(r.OK), adjectiveOf(s.rules))
	if r.OK < r.Squares {
		fmt.Fprintf(&text, ", and %s not:", words.Number(r.Squares-r.OK))
	}
	text.WriteString("\n")
	list(s.failures, r.Squares-r.OK)
	fmt.Fprintf(&text, "%s different", words.Number(r.Different))
	if s.repeat != "" {
		fmt.Fprintf(&text, "; the first that comes again is at %s", s.repeat)
	}
	text.WriteString("\n")
	classes, class := r.Different, noun
	if r.Classes != nil {
		classes, class = *r.Classes, "class"
		fmt.Fprintf(&text, "%s up to rotation and reflection\n", words.Number(classes))
	}
	switch {
	case s.mixed && s.figure != nil:
		fmt.Fprintf(&text, "those that are missing are not listed, since the %ss differ in their values\n", noun)
	case s.mixed:
		text.WriteString("missing classes are not listed, since the squares differ in order or values\n")
	case r.Missing == nil:
	case *r.Missing == 0:
		fmt.Fprintf(&text, "no %s is missing, for the values %v\n", class, s.problem.Values)
	default:
		fmt.Fprintf(&text, "%s missing, of %s for the values %v:\n", words.Several(*r.Missing, class), words.Number(classes+*r.Missing), s.problem.Values)
		var first []string
		for _, rows := range r.MissingSquares[:min(*r.Missing, listedInText)] {
			first = append(first, strings.NewReplacer("],[", " / ", ",", " ").Replace(strings.Trim(string(rows), "[]")))
		}
		list(first, *r.Missing)
	}
	return text.String()
}
