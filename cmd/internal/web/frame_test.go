package web

import (
	"strings"
	"testing"
)

func TestAMessageNeverQuotesRunsThatWereNotTyped(t *testing.T) {
	s := newServer(t)
	for _, c := range []struct{ job, form, want string }{
		{"construct", "values=primes:2..99", "these go from 2 to 3, and then to 5"},
		{"construct", "values=0.1..0.8,1.5", "these go from 0.7 to 0.8, and then to 1.5"},
		{"construct", "order=6&values=primes:2..99", "{2, 3, 5, 7, …, 97} has only 25"},
		{"count", "values=primes:2..12", "{2, 3, 5, 7, 11} has only 5"},
		{"count", "values=primes:2..31", "with 11 values"},
		{"count", "multiply=1&values=0,primes:2..99", "{0, 2, 3, 5, …, 97} has 0"},
		{"solve", "values=primes:2..99&grid=4", "{2, 3, 5, 7, …, 97}"},
	} {
		if _, text := ask(t, s, "POST /api/"+c.job, c.form); !strings.Contains(text, c.want) || strings.Contains(text, "..7:2") {
			t.Errorf("%s with %s: got %s, want %s", c.job, c.form, text, c.want)
		}
	}
}
