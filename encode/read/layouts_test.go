package read_test

import (
	"fmt"
	"slices"
	"strings"
)

// A table is the cells of a square as they are typed, row by row.
type table [][]string

// A layout writes a table down.
type layout struct {
	name  string
	write func(t table, order int) string
	// blank is how it marks one, where a dot will not do.
	blank string
}

func (t table) join(open, gap, shut, between string) string {
	lines := make([]string, len(t))
	for i, row := range t {
		lines[i] = strings.ReplaceAll(open, "№", fmt.Sprint(i+1)) + strings.Join(row, gap) + shut
	}
	return strings.Join(lines, between)
}

func rowsOf(before, open, gap, shut, between, after string) func(table, int) string {
	return func(t table, order int) string {
		return strings.ReplaceAll(before, "ℕ", fmt.Sprint(order)) + t.join(open, gap, shut, between) + after
	}
}

func headed(corner, name, open, gap string) func(table, int) string {
	return func(t table, order int) string {
		header := corner
		for c := range order {
			header += strings.ReplaceAll(strings.ReplaceAll(name, "№", fmt.Sprint(c+1)), "@", string(rune('A'+c))) + gap
		}
		return strings.TrimSuffix(header, gap) + "\n" + t.join(open, gap, "", "\n")
	}
}

func inColumnBlocks(t table, order int) (text string) {
	for from, width := 0, (order+1)/2; from < order; from += width {
		var part table
		for _, row := range t {
			part = append(part, row[min(from, len(row)):min(from+width, len(row))])
		}
		heading := fmt.Sprintf("Colonnes %d à %d", from+1, min(from+width, order))
		if from+1 == order {
			heading = fmt.Sprint("Colonne ", order)
		}
		text += "  " + heading + "\n\n" + part.join("  ", "  ", "", "\n") + "\n\n"
	}
	return strings.TrimSuffix(text, "\n\n")
}

const emptyCell = "∅"

var everyLayout = []layout{
	{"grid", rowsOf("", "", " ", "", "\n", ""), ""},
	{"double-spaced", rowsOf("", "", " ", "", "\n\n", ""), ""},
	{"zeros", rowsOf("", "", " ", "", "\n", ""), "0"},
	{"tabs", rowsOf("", "", "\t", "", "\n", ""), emptyCell},
	{"csv", rowsOf("", "", ",", "", "\n", ""), emptyCell},
	{"csv with dots", rowsOf("", "", ",", "", "\n", ""), ""},
	{"semicolons", rowsOf("", "", ";", "", "\n", ""), emptyCell},
	{"trailing commas", rowsOf("", "", ",", ",", "\n", ""), ""},
	{"margin", rowsOf("", ",", ",", "", "\n", ""), ""},
	{"quoted", rowsOf("", `"`, `","`, `"`, "\n", ""), ""},
	{"markdown", rowsOf("", "| ", " | ", " |", "\n", ""), emptyCell},
	{"boxes", rowsOf("+--+\n", "│ ", " │ ", " │", "\n+--+\n", "\n+--+"), ""},
	{"sized", rowsOf("ℕ\n", "", " ", "", "\n", ""), ""},
	{"labels", rowsOf("", "Row №: ", " ", "", "\n", ""), ""},
	{"short labels", rowsOf("", "r№,", ",", "", "\n", ""), ""},
	{"numbered rows", rowsOf("", "№ ", " ", "", "\n", ""), ""},
	{"data frame", headed(",", "№", "№,", ","), emptyCell},
	{"named frame", headed("id,", "V№", "№,", ","), emptyCell},
	{"lettered columns", headed("", "@", "", " "), ""},
	{"R", headed("     ", "[,№]", "[№,] ", " "), "NA"},
	{"slashes", rowsOf("", "", " ", "", " / ", ""), ""},
	{"flat", rowsOf("", "", ", ", "", ", ", ""), ""},
	{"flat csv", rowsOf("", "", ",", "", ",", ""), emptyCell},
	{"named flat", rowsOf("Ann: ", "", " ", "", " ", ""), ""},
	{"list", rowsOf("values = [", "", ",", "", ",", "]"), "None"},
	{"json", rowsOf("[", "[", ",", "]", ",", "]"), "null"},
	{"object", rowsOf(`{"n": ℕ, "clues": [`, "[", ", ", "]", ",\n", "]}"), "null"},
	{"numpy", rowsOf("array([", "[", " ", "]", "\n ", "])"), "nan"},
	{"java", rowsOf("int[][] m = {\n", "  {", ", ", "}", ",\n", "\n};"), "0"},
	{"matlab", rowsOf("M = [", "", " ", "", "; ", "];"), "NaN"},
	{"bracketed rows", rowsOf("", "[", ", ", "]", "\n", ""), "_"},
	{"sentence", rowsOf("My answer is ", "[ ", " ", " ]", " ", ""), "?"},
	{"maxima", rowsOf("(%o4) ", "[ ", "  ", " ]", "\n [      ]\n ", ""), "?"},
	{"minizinc", rowsOf("square = [|", " ", ", ", "", "\n |", " |];"), "_"},
	{"latex", rowsOf(`$$\begin{pmatrix} `, "", " & ", "", ` \\ `, ` \end{pmatrix}$$`), "?"},
	{"tabular", rowsOf("\\begin{tabular}{|c|c|}\n", "", " & ", ` \\ \hline`, "\n", "\n\\end{tabular}"), "?"},
	{"wiki", rowsOf("{| class=\"wikitable\"\n", "| ", " || ", "", "\n|-\n", "\n|}"), emptyCell},
	{"tall wiki", rowsOf("{|\n", "| ", "\n| ", "", "\n|-\n", "\n|}"), emptyCell},
	{"html", rowsOf("<table class=\"a1\">\n", "<tr><td>", "</td>\t<td>", "</td></tr>", "\n", "\n</table>"), emptyCell},
	{"column blocks", inColumnBlocks, "NaN"},
}

func (t table) clone() table {
	other := make(table, len(t))
	for i, row := range t {
		other[i] = slices.Clone(row)
	}
	return other
}
