// Package encode states a magic-square problem as pseudo-Boolean constraints,
// writes them for other solvers, and decodes those solvers' answers.
//
// # The encoding
//
// With V values, cell (r, c) holding the k-th smallest, all counted from 0, is
// variable (r·n + c)·V + k + 1. Helper variables come after these, and each is
// a function of them, so models and squares are one to one. The cells of a figure
// count as one row, so its cell i holding the k-th smallest value is variable i·V + k + 1.
//
// Each cell holds at least one value, and a given is a unit clause. Each value is used
// exactly once, or at most once if there are more values than cells. With repeats, that
// rule is left out. In CNF, "at most one" is a tree of groups of four.
//
// A value's level is its distance from the smallest value, divided by the greatest step
// that all the values share. Helper variables spell the level of each cell in digits, and
// the sums are stated on those digits. Each digit also implies some value that agrees with
// it. That is redundant, but it makes solvers many times faster.
//
// [Binary] has digits in base 2, and one weighted equality for each line. Solvers keep
// weights in 32 bits, so an equality whose weights add up past 2³⁰ is split into columns
// of 8 bits, with carries.
//
// [Order] has two digits or more, in a base of up to 16. Up to order 16, the usual values
// have two digits in base n. A digit has a variable for "at least 1", one for "at least 2",
// and so on, but in the upper half of its range the variable stands for the opposite. A
// solver that tries true first then begins with every number at its mean. A line is summed
// by long addition, in which each column is added up in pairs.
//
// The other rules are stated in the same terms:
//
//   - If the line sum S is open, each line is set equal to the top row.
//   - A group of k cells sums to kS/n, whether it is a kind's or a drawn one.
//   - Orders 3 and 4 also get the short sums that the lines imply. Those are of the centre
//     at order 3. At order 4 they are of the corners, of the middle four cells, and of the
//     middles of each two opposite edges.
//   - A bimagic square has a second set of digits and sums, for the squares of the levels.
//   - Products have a set for the exponent of each prime. The first set then spells only k.
//   - In a heterosquare, each line's sum has digits as a cell does, and every two sums differ
//     in some digit. In an antimagic square, each sum is the least of them plus a place in the
//     run, and each place is taken once.
//
// [MiniZinc] and [SMTLIB] have none of this, and state the sums in whole numbers.
//
// # The record
//
// Every file has comments that record its problem, and they are all that [Decode] needs.
// Every later release reads them. Each has the format's mark for a comment (c, *, % or ;),
// the word magicsquare, and a key:
//
//	c magicsquare version 1
//	c magicsquare order 3
//	c magicsquare kind magic
//	c magicsquare values 1..9
//	c magicsquare encoding order
//	c magicsquare end
//
// The line "encoding" is only for people, and a file of whole numbers lacks it. Rows and
// columns count from 1. With fractions, the numbers are the numerators.
//
// A record has the lowest version that has all its lines, and a release refuses a version
// that it does not know. The further lines of each version are these:
//
//  1. "sum S", "given ROW COL VALUE", and "less ROW COL ROW COL" for a cell that must hold
//     less than another.
//  2. "repeats", "multiply", "product P", and "group NUMBER ROW COL ROW COL …".
//  3. "excluded VALUE …", with the cells of the excluded squares end to end, and "cubes".
//  4. "product" on several lines, if it has over 1,000 digits. This version also marks a
//     most-perfect square of order 4k+2, unless it has exactly n² evenly spaced values. An
//     earlier version of that problem has a false contradiction, so [Decode] refuses it
//     unless there is plainly no square.
//  5. "figure TEXT" in place of "order", escaped as in a URL. The text of a figure of one's
//     own is @, its name and then its lines. The cells of a figure are all in row 1. This
//     version also marks the kinds hetero and antimagic.
//
// The keys values, group, figure and excluded may each take several lines.
//
// # The files
//
// The same formula always gives the same bytes, with exact counts and LF line ends. No
// comment has more than 1,023 bytes with its line end, since lrat-check reads no more.
//
// In CNF, every comment comes before "p cnf", since Sat4j takes none after it. [Decode] takes
// the record on either side of that line. The lines "c t pmc" and "c p show" tell a projecting
// counter which variables are the cells'. Over 280 of those take several lines.
//
// iCNF has no line of counts, so they are in the comment "c p cnf". Each cube is a line that
// begins with "a".
//
// OPB keeps to what every solver takes: only ">=" and "=", no negated variables, and equalities
// in their lowest terms. The first line of [OPB2024] also has "#equal=", the number of equalities,
// and "intsize=", the bits in the largest sum of one constraint's numbers without their signs.
//
// # Answers
//
// [Decode] goes by the text of an answer, and not by the solver's exit code. It reads:
//
//   - Competition output, which has "s" and "v" lines. There may be any number of models,
//     each closed by 0, and a model may have only the cell variables.
//   - Pseudo-Boolean output, such as "v x1 -x2".
//   - The output of z3 -dimacs, which is one whole "v" line with no 0.
//   - MiniSat's result file, and Glucose's, which has no line "SAT".
//   - An SMT solver's "sat", followed by its answer to get-value or get-model.
//   - "s UNKNOWN", "s TIMELIMIT", "s MEMOUT", "s UNSUPPORTED", "timeout", "INDET" and the
//     like, which all give [ErrUnknown].
//
// An answer that is cut off, leaves models out or belongs to another formula is a [*DecodeError].
// "Unsatisfiable" has no model to check. So it is doubted only if the solver reports another size
// of formula, or if no square is excluded and a constructed one satisfies the formula.
package encode
