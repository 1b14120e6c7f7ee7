package request

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// ParseDate reads a date with the year first, as 12/11 means different days in different countries.
func ParseDate(typed string) (time.Time, error) {
	date, err := time.Parse("2006-1-2", strings.TrimSpace(typed))
	if bad, ok := errors.AsType[*time.ParseError](err); ok && strings.HasSuffix(bad.Message, "out of range") {
		return date, fmt.Errorf("%.40q is not a day of the calendar: write the year, the month and then the day", typed)
	} else if err != nil {
		return date, fmt.Errorf("%.40q is not a date: write the year, the month and the day, as in 1887-12-22", typed)
	}
	return date, nil
}
