package request

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"
)

// Nearest returns the name that was most likely meant, or "" if none is near.
func Nearest(typed string, names []string) string {
	typed = strings.ToLower(typed)
	letters := len(strings.TrimLeft(typed, "-"))
	best, least := "", min(letters, max(3, letters/3+1))
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed[:min(len(typed), 100)], name)
		if letters > 1 && strings.HasPrefix(name, typed) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

// Unknown is the error for a name that is not among the right ones.
func Unknown(what, typed string, names []string) error {
	if near := Nearest(typed, names); near != "" {
		return fmt.Errorf("unknown %s %.40q: did you mean %s?", what, typed, near)
	}
	return fmt.Errorf("unknown %s %.40q: the %ss are %s", what, typed, what, english.WordSeries(names, "and"))
}
