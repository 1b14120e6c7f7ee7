package message

import "testing"

func TestOnlyFieldsTakeAFrontEndsWording(t *testing.T) {
	bracketed := func(s Setting) string { return "<" + string(s.Field) + " " + s.Text + ">" }
	typed := Text("100%s --sum givens")
	got := Format("%s needs %s: %s", Normal, Format("%s, not %s", Values.With("5%"), typed), Reason("two givens are equal")).In(bracketed)
	if want := "<normal > needs <values 5%>, not 100%s --sum givens: two <givens > are equal"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
