package main

import (
	"math/big"

	"github.com/dustin/go-humanize"
)

func withCommas(number int64) string { return humanize.Comma(number) }

// counted returns "1 square" or "7,040 squares".
func counted(number *big.Int, noun string) string {
	if number.IsInt64() && number.Int64() == 1 {
		return "1 " + noun
	}
	return humanize.BigComma(number) + " " + noun + "s"
}

func several(number int, noun string) string { return counted(big.NewInt(int64(number)), noun) }
