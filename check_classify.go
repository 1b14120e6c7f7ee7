package magicsquare

import "github.com/magicsquare/magicsquare/internal/tally"

// listedKinds are those that [Report.Kinds] can have.
var listedKinds = [...]Kind{Semi, Magic, Pandiagonal, Associative, Ultra, MostPerfect}

var listedDefinitions = func() (all [len(listedKinds)]definition) {
	for i, kind := range listedKinds {
		all[i] = kind.definition()
	}
	return all
}()

// prerequisites maps a shape to an earlier one that is part of every kind with that shape. If
// the prerequisite fails, the shape need not be tested. The default is Row, which every kind has.
var prerequisites = [len(geometries)]Shape{
	BrokenAntiDiagonal: BrokenDiagonal,
	HalfRow:            Block, HalfColumn: Block, BentRight: Block, BentLeft: Block, BentDown: Block, BentUp: Block,
}

// squareTests are the questions about a square that decide its kinds.
type squareTests interface {
	// linesHold reports whether every line of the shapes has its share of one total.
	linesHold(shapeSet) bool
	// ringsHold reports the same of the pairs in every ring.
	ringsHold() bool
	// powersAgree reports whether the rows, columns and main diagonals have one sum of squares, or of cubes.
	powersAgree(tally.Operation) bool
}

// classify fills in the kinds that a square has, whatever the rules ask for. It reports whether the rows
// and columns share a total. It is generic so that the tests need not be allocated as an interface value.
func classify[T squareTests](report *Report, square T) bool {
	switch {
	case square.linesHold(magicShapes):
		report.shapesThatHold = magicShapes
	case square.linesHold(semiShapes):
		report.shapesThatHold = semiShapes
	default:
		return false
	}
	for shape := BrokenDiagonal; int(shape) < len(geometries); shape++ {
		if report.shapesThatHold.has(prerequisites[shape]) && square.linesHold(1<<shape) {
			report.shapesThatHold |= 1 << shape
		}
	}
	report.Kinds = make([]Kind, 0, len(listedKinds))
	for i, kind := range listedKinds {
		if report.satisfies(listedDefinitions[i]) {
			report.Kinds = append(report.Kinds, kind)
		}
	}
	if report.shapesThatHold.hasAll(magicShapes) {
		report.Bordered = report.order >= minBorderedOrder && square.ringsHold()
		report.Bimagic = square.powersAgree(tally.SumOfSquares)
		report.Trimagic = report.Bimagic && square.powersAgree(tally.SumOfCubes)
	}
	return true
}
