package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

func defineKindFlag(flags *pflag.FlagSet, rules *request.Rules) {
	flags.Func("kind", "", func(typed string) error {
		rules.Kind = strings.TrimPrefix(rules.Kind+","+typed, ",")
		_, err := request.ParseKind(typed)
		return err
	})
	offerKinds(flags, kinds.Names())
}

func kindsWithLineSum() (names []string) {
	for _, kind := range kinds.WithLineSum() {
		names = append(names, kind.Name)
	}
	return names
}

func offerKinds(flags *pflag.FlagSet, names []string) {
	offerChoices(flags.Lookup("kind"), "the `KIND` of square", magicsquare.Magic.String(), names)
}

func defineValuesFlag(flags *pflag.FlagSet, rules *request.Rules, usage string) {
	rules.Open = func(name string) (io.ReadCloser, error) {
		if name == stdinName {
			return io.NopCloser(os.Stdin), nil
		}
		return os.Open(name)
	}
	rules.WarnOfFile = func(doubt string) { warn(os.Stderr, errors.New("warning: "+doubt)) }
	flags.Func("values", usage, func(typed string) error {
		switch {
		case rules.Values != "":
			return errors.New("it is given twice: join the values with a comma")
		case typed == "": // a request would take that for the default
			return errors.New("it is empty: write 7, 1..16 or -16..16:4")
		}
		rules.Values = typed
		return nil
	})
}

func defineSumFlag(flags *pflag.FlagSet, rules *request.Rules) {
	flags.Func("sum", "the `SUM` that each line must have", func(typed string) error {
		sum, err := request.ParseSum(typed)
		if earlier, unread := request.ParseSum(rules.Sum); rules.Sum != "" && rules.Sum != typed && (cmp.Or(err, unread) != nil || sum.Cmp(earlier.Rat) != 0) {
			return errors.New("it is given twice, with different sums")
		}
		if rules.Sum = typed; request.IsRangeOfSums(typed) {
			return nil
		}
		return err
	})
}

// ruleFlags are those that a problem and a check have alike, besides the kind and the values.
type ruleFlags struct {
	typed      *request.Rules
	groupsFile string
}

func defineRuleFlags(flags *pflag.FlagSet, rules *request.Rules) *ruleFlags {
	f := &ruleFlags{typed: rules}
	defineSumFlag(flags, rules)
	flags.BoolVar(&rules.AllowRepeats, "allow-repeats", false, "let a value be used any number of times")
	flags.BoolVar(&rules.Multiply, "multiply", false, "multiply along the lines instead of adding")
	flags.Func("product", "the `PRODUCT` that each line must have; implies --multiply", func(typed string) error {
		if rules.Product != "" && rules.Product != typed {
			return errors.New("it is given twice, with different products")
		}
		rules.Product = typed
		_, err := request.ParseProduct(typed)
		return err
	})
	fileFlag(flags, &f.groupsFile, "groups", "require the groups drawn in `FILE` to add up")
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

// withFiles opens the files that the rules name, for work that reads the rules.
func (f *ruleFlags) withFiles(work func() error) error {
	if f == nil || f.groupsFile == "" {
		return work()
	}
	return withInputOf(message.Groups, f.groupsFile, func(file *os.File) error {
		f.typed.Drawings = file
		return work()
	})
}

// withInputOf is withInput for one field of a request, whose other fields may have files too.
func withInputOf(field message.Field, name string, work func(*os.File) error) (other error) {
	err := withInput(name, func(file *os.File) error {
		other = work(file)
		if bad, ok := errors.AsType[*request.Error](other); ok && bad.Field == field {
			return other
		}
		return nil
	})
	return cmp.Or(err, other)
}
