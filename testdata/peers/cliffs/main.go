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
		result, lastWords := h.judge(line)
		if tally[result]++; *all || result != answered && result != refused {
			fmt.Printf("%d %s: %s\n    %s\n", i, result, line, lastWords)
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

// judge looks at the bar after secondsToTell, and then runs the command again to the limit. One that is answered by
// then is still silent if the bar told nothing. It also returns the last line that the terminal showed.
func (h hunter) judge(line string) (_ outcome, lastWords string) {
	line += " --threads 1 >/dev/null"
	status, lastWords := h.run(line, min(secondsToTell, h.limit))
	if status == killed && !tellsProgress.MatchString(lastWords) {
		return silent, lastWords
	}
	if status == killed && h.limit > secondsToTell {
		status, lastWords = h.run(line, h.limit)
	}
	switch status {
	case 0, 1:
		return answered, lastWords
	case 2, 3:
		return refused, lastWords
	case killed:
		return telling, lastWords
	default:
		return broken, lastWords
	}
}

// killed is the shell's status for a command that has used up its CPU time.
const killed = 128 + 9

// run runs a command line on a terminal of its own.
func (h hunter) run(line string, seconds int) (status int, lastWords string) {
	script := fmt.Sprintf(`magicsquare() { (exec "$BINARY" "$@" 2>/dev/tty); }; exec 2>/dev/null; ulimit -t %d; %s`, seconds, line)
	cmd := exec.Command("script", "-qec", script, "/dev/null")
	cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "BINARY="+h.binary)
	out, err := cmd.Output()
	if _, hasStatus := errors.AsType[*exec.ExitError](err); err != nil && !hasStatus {
		log.Fatal(err)
	}
	if strings.Contains(string(out), "\ngoroutine ") {
		return -1, string(out) // a panic has the same status as bad input
	}
	shown := strings.TrimSpace(string(out))
	return cmd.ProcessState.ExitCode(), shown[strings.LastIndexAny(shown, "\r\n")+1:]
}

// secondsToCut is for finding the square that givens are cut from.
const secondsToCut = 1

// commandLine gives a request its givens. It has none if no square is found to cut them from.
func (h hunter) commandLine(r request) string {
	line := "magicsquare " + r.command + " " + r.problem + r.flags
	if r.keptShare == 0 {
		return line
	}
	status, square := h.run(fmt.Sprintf("magicsquare solve %s --seed %d --json -q </dev/null", r.problem, r.random.IntN(1000)), secondsToCut)
	_, square, _ = strings.Cut(square, `"square":`)
	square, _, _ = strings.Cut(square, `"`)
	if status != 0 {
		return line
	}
	return fmt.Sprintf("echo '%s' | %s --given -", strings.Join(r.givensFrom(number.FindAllString(square, -1)), " "), line)
}
