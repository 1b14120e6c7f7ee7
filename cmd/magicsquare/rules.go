package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

func defineKindFlag(flags *pflag.FlagSet, terms *request.Rules) {
	flags.Func("kind", "", func(typed string) error {
		terms.Kind = strings.TrimPrefix(terms.Kind+","+typed, ",")
		_, err := request.ParseKind(typed)
		return err
	})
	offerKinds(flags, kinds.Names())
}

func offerKinds(flags *pflag.FlagSet, names []string) {
	offerChoices(flags.Lookup("kind"), "of kind `K`", magicsquare.Magic.String(), names)
}

func defineValuesFlag(flags *pflag.FlagSet, terms *request.Rules, usage string) {
	terms.Open = func(name string) (io.ReadCloser, error) {
		if name == stdinName {
			return io.NopCloser(os.Stdin), nil
		}
		return os.Open(name)
	}
	flags.Func("values", usage, func(typed string) error {
		switch {
		case terms.Values != "":
			return errors.New("it is given twice: join the values with a comma")
		case typed == "": // a request would take that for the default
			return errors.New("it is empty: write 7, 1..16 or -16..16:4")
		}
		terms.Values = typed
		return nil
	})
}

func defineSumFlag(flags *pflag.FlagSet, terms *request.Rules) {
	flags.Func("sum", "with the line sum `S`", func(typed string) error {
		sum, err := request.ParseSum(typed)
		if earlier, unread := request.ParseSum(terms.Sum); terms.Sum != "" && terms.Sum != typed && (cmp.Or(err, unread) != nil || sum.Cmp(earlier.Rat) != 0) {
			return errors.New("it is given twice, with different sums")
		}
		if terms.Sum = typed; request.IsRangeOfSums(typed) {
			return nil
		}
		return err
	})
}

// ruleFlags are those that a problem and a check have alike, besides the kind and the values.
type ruleFlags struct {
	terms      *request.Rules
	groupsFile string
}

func defineRuleFlags(flags *pflag.FlagSet, terms *request.Rules) *ruleFlags {
	f := &ruleFlags{terms: terms}
	defineSumFlag(flags, terms)
	flags.BoolVar(&terms.AllowRepeats, "allow-repeats", false, "let a value be used any number of times")
	flags.BoolVar(&terms.Multiply, "multiply", false, "have lines multiply instead of adding")
	flags.Func("product", "with the line product `P`, of its divisors", func(typed string) error {
		if terms.Product != "" && terms.Product != typed {
			return errors.New("it is given twice, with different products")
		}
		terms.Product = typed
		_, err := request.ParseProduct(typed)
		return err
	})
	fileFlag(flags, &f.groupsFile, "groups", "have the letters drawn in `FILE` add up too")
	return f
}

func fileFlag(flags *pflag.FlagSet, file *string, name, usage string) {
	flags.Func(name, usage, func(typed string) error {
		if *file != "" || typed == "" {
			return errors.New("it takes the name of one file")
		}
		*file = typed
		return nil
	})
}

// withFiles opens the files that the terms name, for work that reads the terms.
func (f *ruleFlags) withFiles(work func() error) error {
	if f == nil || f.groupsFile == "" {
		return work()
	}
	return withInputOf(request.Groups, f.groupsFile, func(file *os.File) error {
		f.terms.Groups = file
		return work()
	})
}

// withInputOf is withInput for one field of a request, whose other fields may have files too.
func withInputOf(field request.Field, name string, work func(*os.File) error) (other error) {
	err := withInput(name, func(file *os.File) error {
		other = work(file)
		if bad, ok := errors.AsType[*request.Error](other); ok && bad.Field == field {
			return other
		}
		return nil
	})
	return cmp.Or(err, other)
}

// inTermsOfFlags words a request's error for the command line.
func inTermsOfFlags(err error, givenFile string) error {
	bad, ok := errors.AsType[*request.Error](err)
	if !ok {
		return err
	}
	if bad.File != "" {
		return withFileName(bad.File, err)
	}
	err = errors.New(bad.Explain(flagName))
	if bad.Square != (request.Position{}) {
		return faultIn(placeIn(givenFile, bad.Square.Line, bad.Square.Cell), err)
	}
	return err
}

func flagName(field request.Field, text string) string {
	if text == "" {
		return "--" + string(field)
	}
	return "--" + string(field) + "=" + text
}

func spacedFlagName(field request.Field, text string) string {
	return strings.TrimSpace(flagName(field, "") + " " + text)
}
