package verdict

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/magicsquare/internal/words"
	"github.com/magicsquare/magicsquare/solve"
)

// maxCompletedOrder is the largest order at which a list is set against all the squares.
const maxCompletedOrder = 4

// A Summary judges squares as one list.
type Summary struct {
	rules       magicsquare.Rules
	census      magicsquare.Census
	squares, ok int
	// failures and repeat describe the first few squares that fail, and the first that comes twice.
	failures []string
	repeat   string
	// problem is the one that every valid square so far answers. Its order is 0
	// before the first, and -1 if there is no such problem worth enumerating.
	problem magicsquare.Problem
	mixed   bool
}

// NewSummary returns an empty Summary.
func NewSummary(rules magicsquare.Rules) *Summary { return &Summary{rules: rules} }

// Judge counts a square, and reports whether it passed.
func (s *Summary) Judge(_ context.Context, place Place, square magicsquare.Square) (ok bool, err error) {
	if s.squares++; !s.rules.Pass(square) {
		if len(s.failures) < listedInText {
			report := s.rules.Check(square)
			s.failures = append(s.failures, fmt.Sprintf("%v: %s", place, report.Problems(listedInText)[0]))
		}
		return false, nil
	}
	if s.ok++; !s.census.Add(square) && s.repeat == "" {
		s.repeat = place.String()
	}
	if s.problem.Order == 0 {
		s.problem = s.problemOf(square)
	}
	if s.problem.Order > 0 && s.problem.Check(square) != nil {
		s.problem.Order, s.mixed = -1, true
	}
	return true, nil
}

// problemOf takes the values from the square, unless the rules allow a pool.
func (s *Summary) problemOf(square magicsquare.Square) magicsquare.Problem {
	n := square.Order()
	if n <= maxCompletedOrder && s.rules.Values.Len() <= n*n {
		values, err := square.Values()
		if problem := (magicsquare.Problem{Order: n, Kind: s.rules.Kind, Values: values}); cmp.Or(err, problem.Validate()) == nil {
			return problem
		}
	}
	return magicsquare.Problem{Order: -1}
}

type summaryRecord struct {
	Squares   int `json:"squares"`
	OK        int `json:"ok"`
	Different int `json:"different"`
	Classes   int `json:"classes"`
	// These are left out unless the list was set against all the squares.
	Missing        *int        `json:"missing,omitempty"`
	MissingSquares [][][]int64 `json:"missing_squares,omitempty"`
	UnreadFiles    int         `json:"unread_files,omitempty"`
}

// Print writes the summary. unread counts the files that could not be read to the end.
func (s *Summary) Print(ctx context.Context, out io.Writer, style Style, unread int) error {
	r := summaryRecord{Squares: s.squares, OK: s.ok, Different: s.census.Different(), Classes: s.census.Classes(), UnreadFiles: unread}
	if s.problem.Order > 0 {
		r.Missing = new(int)
		for square, err := range solve.All(ctx, s.problem, solve.WithEngine(solve.Search), solve.UpToSymmetry()) {
			if err != nil {
				return err
			}
			if s.census.HasClass(square) {
				continue
			}
			if *r.Missing++; *r.Missing <= 1000 {
				r.MissingSquares = append(r.MissingSquares, square.Rows())
			}
		}
	}
	if style.JSON {
		return json.NewEncoder(out).Encode(r)
	}
	_, err := io.WriteString(out, s.describe(r))
	return err
}

func (s *Summary) describe(r summaryRecord) string {
	var text strings.Builder
	list := func(first []string, all int) {
		for _, item := range first {
			fmt.Fprintf(&text, "  %s\n", item)
		}
		if all > len(first) {
			fmt.Fprintf(&text, "  and %s more\n", words.Number(all-len(first)))
		}
	}
	fmt.Fprintf(&text, "%s read", words.Several(r.Squares, "square"))
	if r.UnreadFiles > 0 {
		fmt.Fprintf(&text, ", but %s could not be read to the end", words.Several(r.UnreadFiles, "file"))
	}
	fmt.Fprintf(&text, "\n%s %s", words.Number(r.OK), s.rules.Kind.Adjective())
	if r.OK < r.Squares {
		fmt.Fprintf(&text, ", and %s not:", words.Number(r.Squares-r.OK))
	}
	text.WriteString("\n")
	list(s.failures, r.Squares-r.OK)
	fmt.Fprintf(&text, "%s different", words.Number(r.Different))
	if s.repeat != "" {
		fmt.Fprintf(&text, "; the first that comes again is at %s", s.repeat)
	}
	fmt.Fprintf(&text, "\n%s up to rotation and reflection\n", words.Number(r.Classes))
	switch {
	case s.mixed:
		text.WriteString("missing classes are not listed, since the squares differ in order or values\n")
	case r.Missing == nil:
	case *r.Missing == 0:
		fmt.Fprintf(&text, "no class is missing, for the values %v\n", s.problem.Values)
	default:
		fmt.Fprintf(&text, "%s missing, of %s for the values %v:\n", words.Several(*r.Missing, "class"), words.Number(r.Classes+*r.Missing), s.problem.Values)
		var first []string
		for _, rows := range r.MissingSquares[:min(*r.Missing, listedInText)] {
			first = append(first, strings.ReplaceAll(strings.Trim(fmt.Sprint(rows), "[]"), "] [", " / "))
		}
		list(first, *r.Missing)
	}
	return text.String()
}
