// Package job splits an exact count into units that can be done at any time, on
// any machine, and added up at the end.
//
// A job is a folder: one plan, which never changes, and files of records, each
// with one writer. A process may be killed at any moment, and several may work at
// once. A unit that is done twice counts once.
//
// Every later release can finish a job. An editor may save its files with a byte
// order mark, as UTF-16 or with Windows line ends, and they still open.
//
// # The plan
//
// The first line of the file "plan" has the word magicsquare-job, the version, and
// the SHA-256 of all the other lines.
//
// The second line is JSON, and has what no count depends on:
//
//   - shards is the number of shards. The i-th unit, from 0, is in shard i modulo that.
//   - estimated_seconds is about how long the whole job would take one core.
//   - memory_bytes has what a worker needs, as shared and each_thread.
//   - expected_total has the least and the most that the total can be. Only the
//     method residues-1 has this key and the one before.
//
// The third line is JSON too, and says what the units mean. Rows and columns count
// from 1, and the cells of a figure are all in row 1.
//
//   - problem has the order, the kind, the values, any sum, and any givens, each as
//     [row, column, value]. With fractions, the numbers are the numerators.
//   - method is one of those below.
//   - cells and less are for the methods cells-1 and unequal-1. The first lists the
//     free cells in order, each as [row, column]. The second lists pairs of cells,
//     each as [row, column, row, column], of which the first must hold less.
//
// Each further line has a unit's name and its weight. In every method but residues-1,
// the total is the sum of each unit's count times its weight.
//
// # Versions
//
// A plan has the lowest version that can state it, and a release refuses a version
// or a method that it does not know.
//
//   - Version 1 has the problems above.
//   - Version 2 adds repeats, multiply, product and groups to the problem. A group is
//     a list of cells, each as [row, column].
//   - Version 3 is not used. Plans share their numbers with the records of formulas.
//   - Version 4 marks a most-perfect square of order 4k+2, unless it has exactly n²
//     evenly spaced values. Earlier releases wrongly gave that problem a plan with no
//     units, which [Open] refuses unless the count is plainly 0.
//   - Version 5 adds the kinds hetero and antimagic, and figure in place of order.
//   - Version 6 adds the method residues-1.
//
// # Methods
//
// The name of a method fixes what its units mean, for good. A change needs a new name.
//
// The search engine has the method cells-1. The unit "3,17,5..9" counts the squares
// that meet less, and that have 3 and 17 in the first two of cells, and from 5 to 9
// in the third.
//
// The unequal engine has the method unequal-1. The unit "u.0.4.7" counts the squares
// that meet less, and that have in the first three of cells the values with 0, 4 and
// 7 smaller ones.
//
// The lift engine has the method digits-1. A value's level is its distance from the
// smallest value, divided by the greatest step that all the values share. The unit
// "1a5c3,b0e1" counts the squares whose levels have certain lowest binary digits. It
// has a number in hexadecimal for each digit, from the lowest. Bit c of that number is
// the digit of cell c, where the cells are counted row by row from 0. The unit "all"
// fixes no digit.
//
// The lineset engine has the method pivot-row-1, and the transform engine has
// residues-1. Each has a section below.
//
// # The method pivot-row-1
//
// The square has order 5, and one of its values is the pivot. With no givens, that is
// the 13th smallest value. Otherwise it is the value of the given that has the most
// others in its row and column, or of the first such given in reading order. A square's
// cross is two sets of values: those in the pivot's row, and those in its column.
//
// Two symmetries may turn a cross into another that has as many squares:
//
//   - The row and the column may be exchanged, if there are no givens, or if they all
//     lie on one main diagonal.
//   - Each value may be replaced by the one that is as far from the other end, if that
//     keeps the problem.
//
// Of the crosses that are related in these ways, only the least is counted, and its
// squares count once for each different one of them. To compare two crosses, write each
// set as a number that has bit k for the value with k smaller ones. The rows decide, and
// then the columns. The unit "1+2+13+24+25" counts all the least crosses with that row.
//
// For example, take 1..25 with no givens, the row 9+11+13+15+17 and the column
// 1+2+13+24+25. Each set is its own complement, so the only related cross is the one
// with the two exchanged. This row has the smaller top value, so this cross is the least.
// Its squares count twice in the unit "9+11+13+15+17", and the other's are not counted.
//
// # The method residues-1
//
// The transform engine writes the count as a series, whose terms are numbered from 0.
// The unit "80-160/1989999749" is the sum of the terms from 80 to 159, modulo that prime.
// To get the total, add up the units of each prime, and find the least number that has
// those residues. Multiply it by the weight, which all the units share. The result must
// lie within expected_total.
//
// For an associative square, a term is an ascending vector of frequencies. The vectors
// are in order of their last frequency, then of the one before it, and so on. For a
// bordered square, a term is a distance between the top corners of the outer ring, and
// the distances ascend.
//
// # The records
//
// The folder "records" has a file from each run of a worker. Its name begins with that
// of the machine, and ends in ".log". Each line has six fields, with spaces between:
//
//  1. The version of the line, which is 1.
//  2. The first 16 hexadecimal digits of the SHA-256 of the plan, from its third line on.
//  3. The name of a unit.
//  4. Its count.
//  5. The microseconds that it took.
//  6. The CRC-32 of the five fields before it, with the spaces between them, in hexadecimal.
//
// A last line with no line end was cut short, and is ignored. So is a copy of another
// line. Subfolders are read too, and links are followed. A link that leads nowhere is an
// error, as a damaged record is, since it may hide some records.
package job
