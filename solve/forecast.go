package solve

import (
	"math"
	"sync"
	"time"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// longestForecast is as much as a Duration holds.
const longestForecast = engine.Seconds(math.MaxInt64 / time.Second)

// A forecaster passes on an engine's progress. If the first parts are slow to come, it estimates how long they will all
// take, and reports that too. It does so beside the engine, so that short work never waits for an estimate.
type forecaster struct {
	mu     sync.Mutex // guards latest, and makes reports take turns
	report func(Progress)
	latest Progress
}

// newForecaster sends the settings' reports through a forecaster.
func (s *settings) newForecaster() *forecaster {
	f := &forecaster{report: s.progress}
	s.progress = func(p Progress) {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.latest = p
		f.report(p)
	}
	return f
}

// watch is called as an engine begins. Once stop has returned, no forecast is reported for it.
func (f *forecaster) watch(q *portfolio.Request, e engine.Engine) (stop func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest = Progress{Engine: Engine(e.Name()), Total: 1}
	isOver := false
	ifWanted := func(do func()) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if !isOver && !f.latest.IsBudget && f.latest.Done < tuning.PartsThatTellThePace {
			do()
		}
	}
	timer := time.AfterFunc(tuning.ForecastDelay, func() {
		isWanted := false
		if ifWanted(func() { isWanted = true }); !isWanted {
			return
		}
		if expected := expectedTime(q, e); expected > 0 {
			ifWanted(func() {
				f.report(Progress{Engine: f.latest.Engine, Done: f.latest.Done, Total: f.latest.Total, Expected: expected})
			})
		}
	})
	return func() {
		timer.Stop()
		f.mu.Lock()
		defer f.mu.Unlock()
		isOver = true
	}
}

// expectedTime returns 0 if the engine cannot say. The engine is busy, so it asks another of the same name.
func expectedTime(q *portfolio.Request, busy engine.Engine) time.Duration {
	sys, err := q.Problem().State()
	if err != nil {
		return 0
	}
	again := portfolio.NewRequest(sys, q.Task)
	again.Asked, again.InAnyOrder = busy.Name(), q.InAnyOrder
	e, err := portfolio.Choose(again)
	if err != nil {
		return 0
	}
	cost, err := portfolio.Cost(e, engine.Range{Most: longestForecast})
	if err != nil || math.IsInf(float64(cost), 1) {
		return 0
	}
	seconds := min(cost/engine.Seconds(q.ThreadsOf(busy)), longestForecast)
	return time.Duration(math.Ceil(float64(seconds))) * time.Second
}
