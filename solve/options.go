package solve

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// An Option changes how a function works. Each says which functions heed it, and the
// others pass over it, so that one list of options can serve several calls.
type Option func(*settings)

type settings struct {
	engine       Engine
	threads      int
	progress     func(Progress)
	secondEngine bool
	upToSymmetry bool
	force        bool
	seed         uint64
	seeded       bool
	consecutive  bool
	bounds       func(Bounds)
	sumsInTurn   []int64
	// effort, unless 0, is the budget of a search, in tries.
	effort uint64
	// meter, unless nil, is charged for every search.
	meter *portfolio.Meter
	// CountBy sets these for its own counts and listings, which need neither the classes nor a sorted order.
	withoutClasses, inAnyOrder bool
}

func newSettings(options []Option) settings {
	s := settings{}.withoutSeed()
	for _, option := range options {
		if option != nil {
			option(&s)
		}
	}
	s.engine, s.threads = cmp.Or(s.engine, Auto), parallel.Threads(s.threads)
	if s.progress == nil {
		s.progress = func(Progress) {}
	}
	return s
}

func (s settings) withoutSeed() settings {
	s.seed, s.seeded = 1, false
	return s
}

// firstBudget is for the first of some searches whose budgets grow.
func (s settings) firstBudget() uint64 {
	if s.seeded {
		return 2 * tuning.ShortWait // a shorter race may settle for a constructed square
	}
	return tuning.SmallestLowBudget
}

// asked returns the engine's name as the portfolio takes it, which is "" for Auto.
func (s settings) asked() engine.Name {
	if s.engine == Auto {
		return ""
	}
	return engine.Name(s.engine)
}

// system checks that the engine is a known one, and then states the problem as a system.
func (s settings) system(problem system.Problem) (system.System, error) {
	if err := portfolio.Known(s.asked()); err != nil {
		return nil, public(err)
	}
	return problem.State()
}

func (s settings) request(problem system.Problem, task engine.Task) (*portfolio.Request, error) {
	if s.consecutive {
		return nil, errConsecutive
	}
	sys, err := s.system(problem)
	if err != nil {
		return nil, err
	}
	return s.requestOf(sys, task), nil
}

// requestToFind is request, for one square. A search is slow with a very long list of values, so it gets only those
// that the sum leaves room for. With a seed it gets them all, since the square that a seed gives depends on them.
func (s settings) requestToFind(problem system.Problem) (*portfolio.Request, error) {
	q, err := s.request(problem, engine.Finding)
	if err != nil || s.seeded || q.Refutation != nil || q.Square == nil {
		return q, err
	}
	if short := q.Square.Shortened(); short != nil {
		return s.requestOf(short.AsSystem(), engine.Finding), nil
	}
	return q, nil
}

// squareRequest is request, for the calls that take only a square.
func (s settings) squareRequest(problem magicsquare.Problem, task engine.Task) (*portfolio.Request, error) {
	flat, err := grid.Flatten(problem)
	if err != nil {
		return nil, err
	}
	return s.request(flat, task)
}

func (s settings) requestOf(sys system.System, task engine.Task) *portfolio.Request {
	q := portfolio.NewRequest(sys, task)
	q.Asked, q.Threads, q.InAnyOrder, q.Meter = s.asked(), s.threads, s.inAnyOrder, s.meter
	q.Progress = func(e engine.Name, done, total int) {
		s.progress(Progress{Engine: Engine(e), Done: done, Total: total})
	}
	return q
}

// metered returns settings whose searches all report against one budget. If they do already, that budget stands.
func (s settings) metered(budget uint64) settings {
	if s.meter == nil {
		s.meter = portfolio.NewMeter(budget, func(steps int) {
			s.progress(Progress{Engine: s.engine, Done: steps, Total: portfolio.MeterSteps, IsBudget: true})
		})
	}
	return s
}

// WithEngine chooses the engine of [Count], [All], [Complete], [Estimate] and [Puzzles]. The default,
// and the meaning of "", is [Auto].
func WithEngine(engine Engine) Option { return func(s *settings) { s.engine = engine } }

// WithThreads limits how many threads [Count], [All], [Estimate] and [Puzzles] keep busy.
// The default, and the meaning of 0, is every core that the process may use. gophersat uses one.
func WithThreads(threads int) Option { return func(s *settings) { s.threads = threads } }

// Progress says how far an engine has come: Done of Total parts.
type Progress struct {
	Engine      Engine
	Done, Total int
	// IsBudget means that the parts are those of a search's budget. It may find a square at any moment,
	// and gives up in the round that spends the last part. With [Force] there is no budget, and no such report.
	IsBudget bool `json:",omitempty"`
	// Expected, unless 0, is about how long all the parts will take, by sampling. A count or a listing
	// reports that once, if its first few parts are not done within a moment.
	Expected time.Duration `json:",omitempty"`
}

// WithProgress has report called as parts of the work are done. The calls may
// come from any goroutine, one at a time, and should return quickly.
func WithProgress(report func(Progress)) Option { return func(s *settings) { s.progress = report } }

// WithSecondEngine makes [Count] count again with an independent engine, and
// fail with a [*CrossCheckError] unless both agree.
func WithSecondEngine() Option { return func(s *settings) { s.secondEngine = true } }

// UpToSymmetry makes [All] yield one square of each class of 8 rotations and
// reflections, in Frénicle form.
func UpToSymmetry() Option { return func(s *settings) { s.upToSymmetry = true } }

// Force makes [Count], [All] and [Complete] go on however long they would take.
func Force() Option { return func(s *settings) { s.force = true } }

// WithEffort makes [Complete], and each search of [Smallest], give up after about so much work of one core, even
// with [Force]. No conflict is then named. The work is counted in steps and not by a clock, so the result is the same on
// every run. The [SAT] engine cannot count its steps, and passes over this. The default, and the meaning of 0, is a few minutes.
func WithEffort(work time.Duration) Option {
	return func(s *settings) { s.effort = uint64(math.Ceil(max(work.Seconds(), 0) * engine.TriesPerSecond)) }
}

// WithSeed seeds [Estimate] and [Puzzles], and makes [Complete] find a random square. The same seed
// gives the same result. The default is 1.
func WithSeed(seed uint64) Option { return func(s *settings) { s.seed, s.seeded = seed, true } }

// WithSumsInTurn gives the puzzles of [Puzzles] these line sums, in this order, and then the same again. A sum that has
// no square is an error. Of any values, the puzzles are like those of [PuzzleOptions.Sums], which must be left out.
func WithSumsInTurn(sums ...int64) Option {
	return func(s *settings) { s.sumsInTurn = slices.Clone(sums) }
}
