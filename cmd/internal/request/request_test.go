package request

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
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
		field message.Field
		line  int
		words string
	}{
		{problem(Problem{}), message.Order, 0, "the order is missing"},
		{problem(Problem{Order: "10,001"}), message.Order, 0, "the most is 10,000"},
		{problem(Problem{Order: "3", Rules: Rules{Kind: "semi,pandiagnal"}}), message.Kind, 0, `unreadable: unknown kind "pandiagnal": did you mean pandiagonal?`},
		{problem(Problem{Order: "3", Rules: Rules{Values: "9..1"}}), message.Values, 0, "unreadable: the range 9..1 runs backwards"},
		{problem(Problem{Order: "3", Rules: Rules{Values: "1..8"}}), message.Values, 0, "needs 9 values"},
		{problem(Problem{Order: "3", Rules: Rules{Sum: "1/0"}}), message.Sum, 0, `unreadable: "1/0" divides by 0`},
		{problem(Problem{Order: "3", Sheet: "A"}), message.Givens, 0, "<blank > and <sheet > say how"},
		{givens("12 . . / . . . / . . ."), message.Values, 1, "as with <values 1..99>"},
		{givens("99 99 . / . 5 . / . . ."), message.Values, 1, "say so with <blank 99>"},
		{givens("-1 . . / . 5 . / . . ."), message.Values, 1, "marks a blank with <blank -1>"},
		{givens("1 . .\n. . .\n. . .\n\n2 . .\n. . .\n. . .\n"), message.Givens, 5, "one square too many"},
		{givens("1 . .\n. l2 .\n. . .\n"), message.Givens, 0, `"l2"`},
		{check(Check{Normal: true, Rules: Rules{Values: "1..9"}}), message.Normal, 0, "<normal > and <values > both"},
		{check(Check{Normal: true, Rules: Rules{AllowRepeats: true}}), message.Normal, 0, "cannot go with <allow-repeats >"},
	} {
		bad, ok := errors.AsType[*Error](c.err)
		if !ok {
			t.Errorf("%s: got %v", c.words, c.err)
			continue
		}
		words := bad.Message.In(func(s message.Setting) string { return fmt.Sprintf("<%s %s>", s.Field, s.Text) })
		if bad.IsUnreadable {
			words = "unreadable: " + words
		}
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
