// Package read finds squares in a file, however it was saved or pasted: grids,
// tables, CSV, JSON, the literals of programming languages, flat lines and workbooks.
// Text may be gzipped, and may be UTF-8 or UTF-16 with any line ends.
//
// # Every number is accounted for
//
// Each number is a cell of a square, a label that the layout explains, or part of a title
// or comment. A label is such as an order, a header, a row number, a prompt, or the value of
// a JSON key beside a square.
//
// A line with a word in it is a row if it is mostly numbers, or is shaped like the rows beside
// it. Its word is then an [*Error]. That holds even for "Q1,,," above a puzzle with a margin,
// which cannot be told from a slip in typing, so such a title must be longer.
//
// A title with three numbers or more gets a [Warning]. The first 20 such titles are named, and
// the rest are counted. A guess that could change a verdict gets one too, once for each file.
//
// # Formats
//
// Some formats announce themselves, and say where each cell ends:
//
//   - Cells that are parted by tabs or are in quotes, as spreadsheets copy and save them.
//   - Literals such as [8 1 6; 3 5 7; 4 9 2], which may stand within a sentence.
//   - The tables of HTML, LaTeX and MediaWiki. HTML's styles and comments are left out, and
//     so are scripts with no list of numbers.
//   - Facts such as at(1,2,7), under any name, which give a row, a column and a value. They
//     count from 1, or from 0 if some row or column is 0. The fact size(4) gives the order,
//     and a cell that comes again begins the next square.
//
// Anything else is loose text. Spaces, tabs, commas, semicolons, bars or ampersands part its
// cells. Line ends, slashes or semicolons part its rows. Between two squares there may be nothing,
// empty lines, titles, comments (#, %, // or ;;) or a line with the order. A last 0 or -1 ends a
// file that has such lines. Round the cells there may be ruled lines, a header, labels before the
// rows, or a total after a full row, as in "8 1 6 = 15". The blocks of columns in which MATLAB,
// Octave and R print a wide square are joined up again.
//
// A line that can be cut in several ways is cut so as to make a square, by itself or with the lines
// beside it. So the slashes of "8 1 6/3 5 7/4 9 2" end rows, but those of three lines like
// "1 9/2 6" are in fractions.
//
// # Readings
//
// Rows become squares by one of these readings:
//
//   - One grid is n rows of n cells.
//   - A flat line has all n² cells, from order 3. Four numbers on a line need the order.
//   - Squares may stand side by side. Unless one is magic, a bar, an empty column or a wider
//     gap must part them.
//   - A grid may have its totals in a further column, a further row or both. In a puzzle they
//     are only pointed out, and must be removed.
//   - The first line may count the squares that follow. A number that fits as their order is
//     taken for that instead.
//   - There may be one cell on each line, as in a table pasted from Word. That needs the order,
//     and in a puzzle an empty line is then a blank.
//   - A puzzle may be a clue file of CSPLib: a line "n k", and then k lines "row column value",
//     counted from 1.
//
// The usual reading is one grid or flat lines. Lines of 9, 16, 25 or more cells are flat squares
// if they share their values, if they are magic by themselves, or if they have blanks and are too
// few for a grid.
//
// If the usual reading gives no magic square and another does, the other is taken, with a warning.
// But n rows of n cells stay one grid, unless they are a square with its totals. The warning then
// names the other reading, or the row and column without which the sums agree.
//
// # Numbers and blanks
//
// Eight may be written as 08, +8, 8., 8.0, 8.0e+00, 2^3, 2**3, 2³ or 八, and its negative as -8, −8,
// ¯8 or _8. Full-width characters and the digits of any script will do. A number that has plainly
// been rounded, such as 1.23457E+11, is an error, but 1.2E+03 is taken for 1200, with a warning.
//
// With [Reader.Exact], a cell may be 23/60, \frac{23}{60}, ½, 1½ or 2.4. It may be "1 1/2" if
// spaces do not part the cells, and 2,4 if commas do not and it is outside brackets. The cell 1,125
// is a thousand and more, unless its square has a number such as 0,5, or is magic only with decimals.
//
// In a puzzle, a blank is one of . _ ? * - null None NA NaN [ ] \square, a single letter or an empty
// cell. So is 0, unless [Options.ZeroIsValue] or [Reader.ZeroIsBlank] keeps it. Empty cells and rows
// are blanks if that makes a square, and are otherwise padding.
//
// # Algebra
//
// In [Reader.AlgebraSquares], any Latin, Greek or Cyrillic letter is an unknown, and X is not x. So
// lone letters cannot be labels or headers there.
//
//   - 2x - 1, 3(x + 1), x/2, 0.5y, ½y, 2·x and 2×x mean what they say. In LaTeX, so do
//     \frac{x}{2}, \cdot and \alpha. The cell 1/2x is half of x.
//   - "x - 1" is one cell, but "x -1" is two. The slash of "x / 2" ends a row, unless it is in
//     the cell of a table.
//   - 2e+3 is 2e plus 3 if another cell has a letter, and is otherwise 2000.
//   - x^2, x², xy and 1/x are errors, since they are not linear.
//   - l2, 1O and 2l are taken for slips in typing. Beside real algebra, the last two are read, with
//     a warning.
//
// # Workbooks
//
// Every sheet that holds numbers is read, but a hidden one is left out, with a warning, unless
// [Reader.Sheet] names it. A square may be anywhere on a sheet, with an empty row or column between
// it and other numbers.
//
//   - A formula is its stored value. It is an error if it has none, or if it has 0 in a workbook
//     that asks to be computed when it is opened. Empty text is an empty cell.
//   - 0.200000000000003 is 0.2. A number is taken for a short decimal that is within 10⁻¹² of it,
//     relative to the largest number of its square.
//   - 0.666666666666667 is 2/3, with a warning. That is done below 100, for denominators below 1,000.
//   - A date is a title, but among numbers it is an error: a spreadsheet makes a date of a typed 1/2.
//   - Text is read as it is in a text file. A workbook keeps 15 digits, so a longer number must be
//     stored as text.
//
// # Limits
//
// The length of a text has no limit, since its squares are read one at a time. These have one:
//
//   - The order may be 10,000, or 2,000 with one cell on each line.
//   - A number may have 100 characters and 64 bits, or with [Reader.Exact] 100 digits.
//   - A file may have 4,000,000 different fractions, decimals and numbers past 64 bits. The common
//     denominator of a square may be 10¹⁸.
//   - Brackets may be 16 deep.
//   - One line or list may have 1,048,576 rows and 100,000,000 numbers. In a puzzle, or with words,
//     it may have 10,000,000 cells.
//   - A row of an HTML or wiki table may have 1,000,000 cells, and a square may have 4,000,000 facts.
//   - Empty rows that stand together may number 1,048,576, with 100,000,000 cells.
//   - [Numbers] and [BFile] take 1,000,000 numbers, and a line of [Groups] may have 1 MiB.
//   - A workbook may unpack to 100 MB, and its XML may be 100 deep.
//   - A sheet may have 4,000,000 cells, counting each row from column A. A square on it may span
//     10,000,000.
//
// # Inside the reader
//
// The reader has two halves under the folder internal, and the text passes through them a few rows
// at a time. Package format turns the file into rows of fields, and package layout finds the squares
// among those rows. Package table has what the two share. They use these words:
//
//   - A field is a piece of text that stands where a cell could.
//   - A dialect says what the commas, spaces, slashes and semicolons of a line mean.
//   - A label stands before a colon or a bracket. A lead is the words before a line's first cell.
//   - An aside is numbers about a square, such as its sum.
//   - Padding is the empty cells that a spreadsheet adds round a square.
//   - A slip is one mistake in typing. No slip may lose a square in silence.
//
// # Adding a layout
//
//  1. For a format with marks of its own, write a parser in package format, as wiki.go does, and list
//     it in formats. For a new way to arrange plain rows, write a function in package layout, as
//     totals.go does, and list it in readings.
//  2. Give any numbers that are not cells to PassOver, which warns of them.
//  3. Add the layout to everyLayout in layouts_test.go. The tests then try it with slips, and with
//     every spelling of numbers.
//  4. Describe it here, and in docs/reference/reading.md.
package read
