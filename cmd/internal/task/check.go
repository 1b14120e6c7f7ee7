package task

import (
	"context"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/solve"
)

// Judge checks a square. It reuses the verdict, which keeps its style.
func Judge(ctx context.Context, v *present.Verdict, rules request.ParsedRules, place present.Place, entry read.Entry) (err error) {
	v.Rules, entry = rules.Fit(entry)
	v.Want = rules.Total
	if v.Judge(place, entry.Square, entry.Exact); v.IsOneOfThe880() {
		v.FrenicleNumber, err = solve.FrenicleNumber(ctx, entry.Square)
	}
	return err
}
