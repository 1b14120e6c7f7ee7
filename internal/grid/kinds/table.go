// Package kinds is the table of kinds. An entry gives a kind's names, the kinds that it
// implies, the orders that it allows and the groups of cells that it constrains.
// Everything else that the module knows of a kind is worked out from its entry, except
// that the checker adds the lines up by itself.
package kinds

// The kinds, as package magicsquare numbers them. Programs rely on these numbers.
const (
	// Magic is what the zero Set means.
	Magic       Set = 1 << 7
	Pandiagonal Set = 1 << 0
	Associative Set = 1 << 1
	MostPerfect     = 1<<2 | Pandiagonal
	Semi        Set = 1 << 3
	Compact     Set = 1 << 8
	Complete    Set = 1 << 9
	Franklin    Set = 1 << 10
	Bordered    Set = 1 << 11
	Bimagic     Set = 1 << 12
	Hetero      Set = 1 << 13
	Antimagic   Set = 1 << 14
)

// An Entry is one kind.
type Entry struct {
	Set  Set
	Name string
	// Adjective stands before the word "square", if Name will not do.
	Adjective string
	// Aliases are written with no hyphens.
	Aliases []string
	// Implies has the other kinds whose every rule holds too.
	Implies Set
	// Even and Least limit the order to those at which the rules have a meaning, and so hold whatever the
	// values. That some values make no square at an order is a theorem, and belongs in package grid.
	Even  bool
	Least int
	// Families are its rules. ImpliedFamilies follow from those, so theorems may use them, but they are not stated as constraints.
	Families, ImpliedFamilies Families
	// Squared has the families whose rules hold for the squares of the values too.
	Squared Families
	// Unequal has the families whose groups must all differ in their sums. Such a kind has no line sum, and so
	// no other families. Consecutive means that those sums leave no gap.
	Unequal     Families
	Consecutive bool
	// Listed means that the checker's report has a place for it. Any other gets a key of its own in JSON.
	Listed bool
}

// Table has every kind, in the order in which users are shown them.
//
// To add a kind:
//
//  1. Give it a bit above, and an entry here. A new form of group is one more entry in family.go. Code
//     that needs a line sum calls grid.NeedLineSum, which refuses a kind that has Unequal.
//  2. Put any theorem about it in internal/grid/theorems.go, with the values that it holds for.
//  3. In the root package, give it an exported constant in kind.go. State its rules again for the checker,
//     in check_kinds.go. A new form of group gets a Shape, and an entry in check_geometry.go.
//  4. Add a method to constructions, in construct/construct.go, unless one that is there gives such squares.
//  5. State its rules a third time for the tests, in internal/oracle.
//  6. Describe it in docs/reference/problems.md, and in cmd/internal/web/page.html.
//
// The tests in check_kinds_test.go fail until all three state the same rules, and solve/kinds_test.go takes
// the kind through every engine. Flags, help, formulas, symmetries and jobs follow from this table.
var Table = []Entry{
	{Set: Magic, Name: "magic", Implies: Semi, Families: Diagonals, Listed: true},
	{Set: Semi, Name: "semi", Adjective: "semi-magic", Aliases: []string{"semimagic"}, Families: Rows | Columns, Listed: true},
	{
		Set: Pandiagonal, Name: "pandiagonal", Aliases: []string{"panmagic", "pan", "diabolic", "nasik"},
		Implies: Magic, Families: BrokenDiagonals, Listed: true,
	},
	{Set: Associative, Name: "associative", Aliases: []string{"associated", "symmetric"}, Implies: Magic, Families: OppositePairs, Listed: true},
	{Set: Pandiagonal | Associative, Name: "ultra", Adjective: "ultramagic", Aliases: []string{"ultramagic"}, Listed: true},
	{Set: MostPerfect, Name: "most-perfect", Implies: Pandiagonal | Compact | Complete, Even: true, Families: Blocks | DiagonalPairs, Listed: true},
	{Set: Compact, Name: "compact", Implies: Magic, Families: Blocks, ImpliedFamilies: BrokenDiagonals},
	{Set: Complete, Name: "complete", Implies: Magic, Even: true, Families: DiagonalPairs, ImpliedFamilies: BrokenDiagonals},
	{Set: Franklin, Name: "franklin", Adjective: "Franklin", Implies: Semi, Even: true, Families: Blocks | HalfLines | BentDiagonals},
	{Set: Bordered, Name: "bordered", Aliases: []string{"concentric"}, Implies: Magic, Least: 5, Families: RingPairs, Listed: true},
	{Set: Bimagic, Name: "bimagic", Implies: Magic, Squared: Lines, Listed: true},
	{Set: Hetero, Name: "hetero", Aliases: []string{"heterosquare", "heteromagic"}, Unequal: Lines},
	{Set: Antimagic, Name: "antimagic", Implies: Hetero, Unequal: Lines, Consecutive: true},
}
