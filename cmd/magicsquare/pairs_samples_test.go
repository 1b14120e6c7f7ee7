package main

// flagSamples has values for each flag that is not a switch, unless all its choices are to be tried: ordinary
// ones, and awkward ones. Words after the value are other flags, without which it has no meaning.
// NEW stands for a name that no file has yet, and _ for a space.
var flagSamples = map[string][]string{
	"addr":         {"127.0.0.1:0", "127.0.0.1:99999"},
	"allow-host":   {"squares.example", "http://squares.example/"},
	"array-size":   {"2"},
	"blank":        {"-1 --given minus.txt", "5 --given puzzle.txt"},
	"by":           {"sum", "2,2", "9,9", "determinant", "retention", "type"},
	"checkpoint":   {"NEW", "square.txt"},
	"clues":        {"3", "99"},
	"count":        {"2"},
	"cubes":        {"5"},
	"date":         {"1887-12-22", "2001-01-01", "2001-02-30"},
	"exclude":      {"square.txt", "puzzle.txt"},
	"figure":       {"triangle:3", "@triangle.txt", "rectangle:3x3", "cube:1", "star:4"},
	"given":        {"puzzle.txt", "square.txt", "halves.txt", "conflict.txt", "missing.txt"},
	"groups":       {"corners.txt", "lopsided.txt"},
	"instructions": {"<Fill>_it_in --format html"},
	"limit":        {"2"},
	"order":        {"3", "2"},
	"output":       {"NEW.txt", "NEW.svg", "NEW.json.gz", "missing/NEW"},
	"per-page":     {"4 --format html"},
	"precision":    {"100%", "10"},
	"product":      {"216", "7", "1/8"},
	"proof":        {"NEW", "square.txt"},
	"recheck":      {"0", "100%"},
	"seed":         {"7", "-1"},
	"shard":        {"0", "99"},
	"shards":       {"2"},
	"sheet":        {"First_try --given class.xlsx --blank 5", "First_try"},
	"sum":          {"15", "0", "1.5", "15..21"},
	"sums":         {"15", "30,15,15", "1.5;3", "15..21", "any", "@missing.txt"},
	"threads":      {"3"},
	"timeout":      {"200ms", "1ns"},
	"title":        {"<Sums> --format html"},
	"values":       {"any", "1..10", "-4..4", "0.1..0.9:0.1", "0,1", "1,2,3,4,6,9,12,18,36", "squares:0..100", "bfile:terms.txt"},
}

// switchCompanions has the flags without which a switch has no meaning.
var switchCompanions = map[string]string{
	"allow-multiple": "--clues 4",
	"no-key":         "--format html",
	"path":           "--format svg",
}

// commandArguments has what each command is given before the flags, as one or more choices.
var commandArguments = map[string][]string{
	"count":      {"3", "3", "2", "1"},
	"list":       {"3", "3", "2", "1"},
	"solve":      {"3", "3", "2", "1", "4", "puzzle.txt"},
	"construct":  {"1", "3", "4", "6"},
	"check":      {"square.txt", "square.txt", "class.xlsx", "puzzle.txt"},
	"export":     {"3", "3", "2", "1"},
	"decode":     {"formula.cnf answer.txt"},
	"estimate":   {"3 --precision 1"},
	"puzzle":     {"3"},
	"serve":      {"--timeout 5ms"},
	"job plan":   {"NEW 3", "NEW 3", "NEW 2", "NEW 1", "square.txt 3"},
	"job work":   {"begun", "finished"},
	"job status": {"begun", "finished", "square.txt"},
	"job merge":  {"finished"},
	"job slurm":  {"unbegun"},
	"completion": {"bash", "fish"},
}

// figureArguments takes the place of commandArguments beside --figure, which takes the place of the order.
var figureArguments = map[string][]string{
	"count":     {""},
	"list":      {""},
	"solve":     {"", "sides.txt"},
	"construct": {""},
	"check":     {"sides.txt", "square.txt"},
	"export":    {""},
	"puzzle":    {""},
	"job plan":  {"NEW"},
}

var sampleFiles = map[string]string{
	"square.txt":   "8 1 6\n3 5 7\n4 9 2\n",
	"puzzle.txt":   "8 . .\n. 5 .\n. . .\n",
	"minus.txt":    "8 -1 -1\n-1 5 -1\n-1 -1 -1\n",
	"halves.txt":   "1/2 . .\n. 2 .\n. . .\n",
	"conflict.txt": "1 2 .\n. . .\n. . 3\n",
	"terms.txt":    "# a b-file\n0 1\n1 1\n2 2\n3 3\n4 5\n5 4\n6 6\n7 7\n8 8\n9 9\n",
	"sides.txt":    "1 6 2 4 3 5\n",
	"triangle.txt": "a b c\nc d e\ne f a\n",
	"corners.txt":  "a.a\n...\na.a\n",
	"lopsided.txt": "aa.\n...\n...\n",
	// This answers the formula of order 1, whose only cell has one value.
	"answer.txt": "s SATISFIABLE\nv 1 0\n",
}
