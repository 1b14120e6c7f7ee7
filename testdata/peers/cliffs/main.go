// Cliffs hunts for ordinary requests that take long, and for those that do so in silence. It needs script, from util-linux.
//
//	go build ./cmd/magicsquare && go run ./testdata/peers/cliffs [-requests 500] [-seed 1] [-limit 10] ./magicsquare
//
// It prints each command that is not answered or refused within the limit, and then how many had each outcome.
// It fails if any was silent, or broke. All times are the command's own CPU seconds, on one thread.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An outcome is what a user sees of a request.
type outcome string

const (
	// answered includes the answer that there is no square.
	answered outcome = "answered"
	// refused means out of reach, or past a limit, with the reason.
	refused outcome = "refused"
	// telling means unanswered, with a time left or a share of the budget on the bar.
	telling outcome = "telling"
	silent  outcome = "silent"
	broken  outcome = "broken"
)

// By secondsToTell, a command that is still running must say how far it has come.
const secondsToTell = 5

var (
	tellsProgress = regexp.MustCompile(` left| of its budget`)
	isBar         = regexp.MustCompile(`^\d+% \|`)
	lineOfText    = regexp.MustCompile(`\S[^\r\n]*`)
	number        = regexp.MustCompile(`\d+`)
)

func main() {
	requests := flag.Int("requests", 500, "how many requests to make")
	first := flag.Int("first", 0, "the number of the first request")
	seed := flag.Uint64("seed", 1, "the seed of the requests")
	limit := flag.Int("limit", 10, "the seconds after which a request is unanswered")
	all := flag.Bool("all", false, "print every command, whatever its outcome")
	flag.Parse()
	log.SetFlags(0)
	binary, err := filepath.Abs(flag.Arg(0))
	if err != nil || flag.NArg() != 1 {
		log.Fatal("name the build of magicsquare to try")
	}
	h, tally := hunter{binary, *limit}, map[outcome]int{}
	for i := *first; i < *first+*requests; i++ {
		line := h.commandLine(draw(rand.New(rand.NewPCG(*seed, uint64(i)))))
		result, shown := h.judge(line)
		if tally[result]++; *all || result != answered && result != refused {
			fmt.Printf("%d %s: %s\n    %s\n", i, result, line, shown)
		}
	}
	for _, result := range []outcome{answered, refused, telling, silent, broken} {
		fmt.Printf("| %s | %d |\n", result, tally[result])
	}
	if tally[silent]+tally[broken] > 0 {
		os.Exit(1)
	}
}

type hunter struct {
	binary string
	limit  int
}

// judge also returns the line of the terminal that it went by. A command that is answered in time is still silent if its bar told nothing.
func (h hunter) judge(line string) (_ outcome, shown string) {
	r := h.run(line+" --threads 1 >/dev/null", h.limit)
	shown = r.lineAt(secondsToTell)
	isLong := r.status == killed || r.seconds > secondsToTell
	switch {
	case slices.ContainsFunc(r.lines, func(line string) bool { return strings.HasPrefix(line, "goroutine ") }):
		return broken, r.lines[0] // a panic has the same status as bad input
	case isLong && isBar.MatchString(shown) && !tellsProgress.MatchString(shown):
		return silent, shown
	case r.status == 0 || r.status == 1:
		return answered, shown
	case r.status == 2 || r.status == 3:
		return refused, shown
	case r.status == killed && tellsProgress.MatchString(shown):
		return telling, shown
	default:
		return broken, shown
	}
}

// killed is the shell's status for a command that has used up its CPU time.
const killed = 128 + 9

// A run is how a command ended, and each line that it drew on the terminal.
type run struct {
	status  int
	seconds float64
	lines   []string
}

// lineAt returns what was on show after so much CPU time. The bar is drawn at even intervals, however busy the machine is.
func (r run) lineAt(seconds float64) string {
	if len(r.lines) == 0 {
		return ""
	}
	return r.lines[int(min(seconds/r.seconds, 1)*float64(len(r.lines)-1))]
}

// run runs a command line on a terminal of its own. What the shell itself has to say is dropped.
func (h hunter) run(line string, seconds int) run {
	script := fmt.Sprintf(`magicsquare() { (exec "$BINARY" "$@" 2>/dev/tty); }; exec 2>/dev/null; ulimit -t %d; %s`, seconds, line)
	cmd := exec.Command("script", "-qec", script, "/dev/null")
	cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "BINARY="+h.binary)
	out, err := cmd.Output()
	if _, hasStatus := errors.AsType[*exec.ExitError](err); err != nil && !hasStatus {
		log.Fatal(err)
	}
	ended := cmd.ProcessState
	return run{ended.ExitCode(), (ended.UserTime() + ended.SystemTime()).Seconds(), lineOfText.FindAllString(string(out), -1)}
}

// secondsToCut is for finding the square that givens are cut from.
const secondsToCut = 1

// commandLine gives a request its givens. It has none if no square is found to cut them from.
func (h hunter) commandLine(r request) string {
	line := "magicsquare " + r.command + " " + r.problem + r.flags
	if r.keptShare == 0 {
		return line
	}
	solved := h.run(fmt.Sprintf("magicsquare solve %s --seed %d --json -q </dev/null", r.problem, r.random.IntN(1000)), secondsToCut)
	if solved.status != 0 {
		return line
	}
	_, square, _ := strings.Cut(strings.Join(solved.lines, ""), `"square":`)
	square, _, _ = strings.Cut(square, `"`)
	return fmt.Sprintf("echo '%s' | %s --given -", strings.Join(r.givensFrom(number.FindAllString(square, -1)), " "), line)
}
