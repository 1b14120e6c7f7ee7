package main

import "github.com/spf13/pflag"

func defineConsecutiveFlag(flags *pflag.FlagSet, consecutive *bool) {
	flags.BoolVar(consecutive, "consecutive", false, "fill each square with consecutive values, skipping none")
}

const nameOneRun = ", and each run of consecutive values is a problem of its own: give one run to --values"

// whyNoConsecutive says why some commands that take a problem have no such flag.
var whyNoConsecutive = map[string]string{
	"export":    "a formula states one problem" + nameOneRun,
	"job plan":  "a job counts one problem" + nameOneRun,
	"puzzle":    "a worksheet tells the values of one problem" + nameOneRun,
	"estimate":  "it samples one problem" + nameOneRun,
	"construct": "it takes the smallest of the values, which are consecutive already; solve --consecutive tries the later ones too",
}
