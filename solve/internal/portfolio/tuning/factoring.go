package tuning

// The local search for products. "solve N --values 1..M --multiply --engine anneal", of several kinds and with givens, measures these.
const (
	// It joins a race that has spent FactoringWait. A search has by then settled the problems that suit it, and it alone can say "none".
	FactoringWait = ShortWait / 4
	// FactoringTriesPerMove is what a move is charged.
	FactoringTriesPerMove = 1
	// The first start has FactoringFirstMovesPerCell, and each has one part in FactoringGrowthDivisor more than the last.
	// Short starts try more products, and long ones suit a crowded pool.
	FactoringFirstMovesPerCell = 500
	FactoringGrowthDivisor     = 8
	// Each start draws a heat from FactoringLeastHeat, which suits magic squares, up to FactoringHeatRange times that,
	// which suits kinds whose cells are in more lines.
	FactoringLeastHeat = 0.3
	FactoringHeatRange = 2.5
	// A repeat costs FactoringRepeatCost wrong sums. To mend one puts a row and a column wrong, so with less they would stay.
	FactoringRepeatCost = 3
	// The product is drawn to suit some values, from as many as there are cells up to FactoringStockRange times that.
	// Fewer give a smaller product, but leave less choice.
	FactoringStockRange = 3
	// They are the least of up to FactoringRoomRange times as many, which have as few primes as can be. More room means
	// more primes and so smaller values, but each prime has its own equations to meet.
	FactoringRoomRange = 3
	// FactoringMaxSparePrimes make enough values for any square that is small enough to search.
	FactoringMaxSparePrimes = 32
)
