package request

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestEachSquareOfTheGivensIsAProblem(t *testing.T) {
	problems, err := Problem{
		Rules:  Rules{Kind: "Semi-Magic", Values: "0..999", Sum: "1,200"},
		Givens: strings.NewReader("0 . 7\n. -1 .\n. . .\n\n5 . .\n. . .\n. . .\n"), Blanks: []string{"-1"},
	}.ReadAll(2)
	if err != nil || len(problems) != 2 {
		t.Fatal(problems, err)
	}
	p := problems[0]
	got := fmt.Sprint(p.Order, p.Kind, p.Values, *p.Sum, p.Givens, problems[1].Position.Line)
	if want := "3 semi 0..999 1200 [0 at row 1, column 1 7 at row 1, column 3] 5"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestErrorsNameTheFieldInTheFrontEndsWords(t *testing.T) {
	problem := func(p Problem) error { _, err := p.ReadAll(1); return err }
	givens := func(text string) error { return problem(Problem{Givens: strings.NewReader(text)}) }
	check := func(c Check) error { _, err := c.Parse(); return err }
	for _, c := range []struct {
		err   error
		field Field
		line  int
		words string
	}{
		{problem(Problem{}), Order, 0, "the order is missing"},
		{problem(Problem{Order: "10,001"}), Order, 0, "the most is 10,000"},
		{problem(Problem{Order: "3", Rules: Rules{Kind: "semi,pandiagnal"}}), Kind, 0, `<kind >: unknown kind "pandiagnal": did you mean pandiagonal?`},
		{problem(Problem{Order: "3", Rules: Rules{Values: "9..1"}}), Values, 0, "<values >: the range 9..1 runs backwards"},
		{problem(Problem{Order: "3", Rules: Rules{Values: "1..8"}}), Values, 0, "needs 9 values"},
		{problem(Problem{Order: "3", Rules: Rules{Sum: "1/0"}}), Sum, 0, `<sum >: "1/0" divides by 0`},
		{problem(Problem{Order: "3", Sheet: "A"}), Givens, 0, "<blank > and <sheet > say how"},
		{givens("12 . . / . . . / . . ."), Values, 1, "as with <values 1..99>"},
		{givens("99 99 . / . 5 . / . . ."), Values, 1, "say so with <blank 99>"},
		{givens("-1 . . / . 5 . / . . ."), Values, 1, "marks a blank with <blank -1>"},
		{givens("1 . .\n. . .\n. . .\n\n2 . .\n. . .\n. . .\n"), Givens, 5, "one square too many"},
		{givens("1 . .\n. l2 .\n. . .\n"), Givens, 0, `"l2"`},
		{check(Check{Normal: true, Rules: Rules{Values: "1..9"}}), Normal, 0, "<normal > and <values > both"},
		{check(Check{Normal: true, Rules: Rules{AllowRepeats: true}}), Normal, 0, "cannot go with <allow-repeats >"},
	} {
		bad, ok := errors.AsType[*Error](c.err)
		if !ok {
			t.Errorf("%s: got %v", c.words, c.err)
			continue
		}
		words := bad.Explain(func(field Field, text string) string { return fmt.Sprintf("<%s %s>", field, text) })
		if bad.Field != c.field || bad.Square.Line != c.line || !strings.Contains(words, c.words) || strings.Contains(bad.Error(), "--") {
			t.Errorf("%s: got %s, line %d: %s", c.words, bad.Field, bad.Square.Line, words)
		}
	}
}

func TestCommasMayOnlySetOffThousands(t *testing.T) {
	for typed, valid := range map[string]bool{"-1,234": true, "-1234": true, "-12,34": false, "-,1234": false, "-1234,": false, "-0001,234": false, "-": false} {
		if got, err := ParseNumber(typed, -9999, 0); (err == nil) != valid || valid && got != -1234 {
			t.Errorf("%q: %d, %v", typed, got, err)
		}
	}
}
