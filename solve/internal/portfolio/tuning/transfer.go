package tuning

// The transfer engine.
const (
	// A count that is predicted to need over TransferMaxStates is refused, which keeps the tables within a gigabyte
	// or so. The prediction is rough, so a count that has begun may go on to TransferAbortStates.
	TransferMaxStates   = 1 << 23
	TransferAbortStates = 2 * TransferMaxStates
	// TransferSecondsPerMove is about the time to add one value to one state. A higher figure leaves more counts to search.
	TransferSecondsPerMove = 15e-9
	// The sums of the two diagonals are predicted to take one part in TransferDiagonalDivisor of the pairs in their
	// range. A greater divisor admits more counts, and more of them run out of room.
	TransferDiagonalDivisor = 4
	// A hash table starts with over TransferSlotsPerState for each state that it expects, and doubles when over
	// TransferMaxQuartersFull. An emptier table needs fewer probes, but more memory and more time to clear.
	TransferSlotsPerState   = 2
	TransferMaxQuartersFull = 3
	// A list of states gets one part in TransferSpareDivisor to spare. That costs memory, and saves allocating each time that it grows a little.
	TransferSpareDivisor = 4
	// From TransferLargeAllocation bytes, the system is first asked whether there is room. Asking takes time, and a smaller table seldom fails.
	TransferLargeAllocation = 16 << 20
)
