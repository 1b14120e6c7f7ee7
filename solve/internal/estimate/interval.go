package estimate

import "math"

// An Interval is an estimate up to rotation and reflection, with its 95% confidence interval, as logarithms to base 10.
type Interval struct {
	Log10, Log10Low, Log10High float64
	Runs                       int
}

// Precision returns how far the further end is from the estimate: 0.05 for a factor of 1.05.
func (i Interval) Precision() float64 {
	return math.Pow(10, max(i.Log10High-i.Log10, i.Log10-i.Log10Low)) - 1
}

const (
	// zScore is that of a 97% interval. Only 95% is claimed, because the runs are not quite normal, and because
	// when to stop depends on them.
	zScore = 2.17
	// No interval is worth giving from fewer than fewestRuns of equal weight.
	fewestRuns = 8
)

// moments has the sums of the first three powers of some estimates, each divided by e to the scale.
type moments struct {
	count int
	scale float64
	sums  [3]float64
}

// add takes the natural logarithm of an estimate.
func (m *moments) add(log float64) {
	if m.count++; math.IsInf(log, -1) {
		return
	}
	if m.sums[0] == 0 {
		m.scale = log
	}
	scale := max(m.scale, log)
	for k := range m.sums {
		power := float64(k + 1)
		m.sums[k] = m.sums[k]*math.Exp(power*(m.scale-scale)) + math.Exp(power*(log-scale))
	}
	m.scale = scale
}

func (m *moments) shape() (mean, deviation, skew float64) {
	n := float64(m.count)
	mean = m.sums[0] / n
	variance := m.sums[1]/n - mean*mean
	if variance < 1e-9*mean*mean { // the third moment would be mostly rounding error
		return mean, math.Sqrt(max(variance, 0)), 0
	}
	return mean, math.Sqrt(variance * n / (n - 1)), (m.sums[2]/n - 3*mean*variance - mean*mean*mean) / math.Pow(variance, 1.5)
}

// needed returns how many runs make their mean nearly normal. Cochran's rule adds 25·skew² runs for skew. That is
// doubled here, since a sample understates the skew.
func (m *moments) needed() int {
	_, _, skew := m.shape()
	return int(28 + 50*skew*skew)
}

// interval is Student's t interval, widened by Hall's transformation on the side to which the runs are skewed.
func (m *moments) interval() (interval Interval, isValid bool) {
	// The effective sample size, (Σx)² / Σx², is small if a few runs outweigh the rest.
	hasEnoughWeight := m.sums[0] != 0 && m.sums[0]*m.sums[0] >= (fewestRuns-1)*m.sums[1]
	if m.count < fewestRuns || !hasEnoughWeight {
		return Interval{}, false
	}
	mean, deviation, skew := m.shape()
	n, z := float64(m.count), zScore
	// Fisher's series for Student's t.
	t := z + (z*z*z+z)/4/(n-1) + (5*math.Pow(z, 5)+16*z*z*z+3*z)/96/(n-1)/(n-1)
	margin := func(side float64) float64 {
		plain := t / math.Sqrt(n)
		if side*skew < 1e-6 {
			return deviation*plain + 1e-12 // for rounding
		}
		skew := math.Abs(skew)
		return deviation * 3 / skew * (1 - math.Cbrt(1-skew*(plain+skew/6/n)))
	}
	// The runs estimate the total, and each class of rotations and reflections has 8 squares.
	log10 := func(x float64) float64 { return (math.Log(x/8) + m.scale) / math.Ln10 }
	interval = Interval{Log10: log10(mean), Log10Low: log10(mean - margin(-1)), Log10High: log10(mean + margin(1)), Runs: m.count}
	// The count is a whole number, so the interval must hold the nearest one.
	if whole := math.Round(math.Pow(10, interval.Log10)); 1 <= whole && whole < 1e6 {
		interval.Log10Low, interval.Log10High = min(interval.Log10Low, math.Log10(whole)), max(interval.Log10High, math.Log10(whole))
	}
	return interval, margin(-1) < mean
}
