package portfolio

import "math"

// MeterSteps is the number of parts in which a [Meter] reports a budget.
const MeterSteps = 1000

// A Meter tells how much of a budget has been spent, by one search or by several. It never stops them. A nil Meter tells nobody.
type Meter struct {
	budget, spent uint64
	steps         int
	report        func(steps int)
}

// NewMeter returns a meter that reports whenever one more step is spent. A budget with no limit has no steps to report.
func NewMeter(budget uint64, report func(steps int)) *Meter {
	return &Meter{budget: budget, report: report}
}

// Spend charges some tries. A race finishes the round that it is in, and so may spend more than the last step.
func (m *Meter) Spend(tries uint64) {
	if m == nil || m.budget == math.MaxUint64 {
		return
	}
	m.spent += min(tries, m.budget-m.spent)
	if steps := int(MeterSteps * float64(m.spent) / float64(max(m.budget, 1))); steps > m.steps {
		m.steps = steps
		m.report(steps)
	}
}
