package message

// A Field is one part of a request.
type Field string

// The fields. Those that the library's ProblemError can name are spelt as it spells them.
const (
	Order   Field = "order"
	Figure  Field = "figure"
	Kind    Field = "kind"
	Values  Field = "values"
	Sum     Field = "sum"
	Sums    Field = "sums"
	Product Field = "product"
	Groups  Field = "groups"
	// Givens are the cells that are filled in already, and Given is one of them.
	Givens       Field = "givens"
	Given        Field = "given"
	Blank        Field = "blank"
	Sheet        Field = "sheet"
	Normal       Field = "normal"
	AllowRepeats Field = "allow-repeats"
	Consecutive  Field = "consecutive"
	Multiply     Field = "multiply"
	Algebra      Field = "algebra"
	Date         Field = "date"
	Method       Field = "method"
	Steps        Field = "steps"
)

// In names the field.
func (f Field) In(wording Wording) string { return wording(Setting{Field: f}) }

// With returns the field with some text in it.
func (f Field) With(text string) Setting { return Setting{f, text} }
