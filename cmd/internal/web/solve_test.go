package web

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestAWrongNumberAmongAnyValuesIsNamedAndMarked(t *testing.T) {
	for _, c := range []struct {
		form, reason string
		conflict     []int
	}{
		{"grid=20_45_10*15_25_36", "row 2 sums to 76, but row 1 sums to 75", []int{0, 1, 2, 3, 4, 5}},
		{"grid=20_45_11*15_25_35*_5_30", "row 1 sums to 76, but the diagonal from top left sums to 75", nil},
		{"grid=20_45_10*16_25", "needs 39 at row 3, column 1, and then", nil},
		{"grid=20_45_10*_26", "3 times the centre, which makes 78, but row 1 sums to 75", []int{0, 1, 2, 4}},
		{"grid=20_45_11&sum=75", "row 1 sums to 76, but the sum must be 75", []int{0, 1, 2}},
		{"grid=0.2_0.7_0.6*0.9_0.5_0.2", "0.2 is given twice", []int{0, 5}},
		{"grid=0.2_0.7_0.6*0.9_0.5_0.3", "row 2 sums to 1.7, but row 1 sums to 1.5", []int{0, 1, 2, 3, 4, 5}},
		{"grid=2_9_12*36_6_3&multiply=1", "row 2 multiplies to 648, but row 1 multiplies to 216", []int{0, 1, 2, 3, 4, 5}},
		{"order=4&grid=26_13_12_23*15_20_21_19*_16", "row 2 sums to 75, but row 1 sums to 74", []int{0, 1, 2, 3, 4, 5, 6, 7}},
		{"grid=10_11_13", "not a whole number", []int{0, 1, 2}},
	} {
		var got solveAnswer
		if err := json.Unmarshal(postTo("solve", c.form+"&did=hint").Body.Bytes(), &got); err != nil {
			t.Fatal(err)
		}
		isMarked := len(got.Conflict) > 0 && (c.conflict == nil || slices.Equal(got.Conflict, c.conflict))
		if !strings.Contains(strings.Join(got.Remarks, " "), c.reason) || !isMarked {
			t.Errorf("%s: got %q with the cells %v, want %q with %v", c.form, got.Remarks, got.Conflict, c.reason, c.conflict)
		}
		if got.Offer != nil && got.Offer.Sets["kind"] != "" {
			t.Errorf("%s: another kind is offered", c.form)
		}
	}
}

func TestAssumedNumbersAreSaidToBeWholeAndNoOfferForbidsOneOnTheGrid(t *testing.T) {
	for _, form := range []string{"grid=10_11_13", "grid=2_7_33"} {
		got := postTo("solve", form).Body.String()
		if !strings.Contains(got, `"within":" with whole numbers"`) || strings.Contains(got, `"offer"`) {
			t.Errorf("%s: got %s", form, got)
		}
	}
}
