package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
)

var kindNames = []string{"magic", "semi", "pandiagonal", "associative", "ultra", "most-perfect"}

func defineKindFlag(flags *pflag.FlagSet, kind *magicsquare.Kind) {
	var all []string
	flags.Func("kind", "of kind `K`: magic (default), "+strings.Join(kindNames[1:], ", "), func(typed string) (err error) {
		for name := range strings.SplitSeq(typed, ",") {
			if _, err := magicsquare.ParseKind(name); err != nil {
				return unknown("kind", name, kindNames)
			}
		}
		all = append(all, typed)
		*kind, err = magicsquare.ParseKind(strings.Join(all, ","))
		return err
	})
}

func defineValuesFlag(flags *pflag.FlagSet, values *magicsquare.Values, usage string) {
	flags.Func("values", usage, func(typed string) (err error) {
		if values.Len() > 0 {
			return fmt.Errorf("it is given twice: join the values with a comma")
		}
		*values, err = magicsquare.ParseValues(typed)
		return err
	})
}

func defineSumFlag(flags *pflag.FlagSet, sum **int64) {
	flags.Func("sum", "with the line sum `S`", func(typed string) error {
		number, err := parseNumber[int64](typed, math.MinInt64, math.MaxInt64)
		*sum = &number
		return err
	})
}
