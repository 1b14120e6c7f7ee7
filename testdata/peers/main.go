// Peers times magicsquare beside other programs that do the same work, and
// prints a table. Run it from the root of the repository:
//
//	go run ./testdata/peers [-runs 3] [-csplib FOLDER] [-seed 1] [-against BINARY] [WORD...]
//
// With words, it runs only the races whose names contain one. A race whose peer
// is not installed is an error. Debian has them all: see docs/performance.md.
// With -against, the peer in every race is that other build of magicsquare.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type options struct {
	runs            int
	seed            uint64
	csplib, against string
	words           []string
}

func main() {
	var o options
	flag.IntVar(&o.runs, "runs", 3, "how many times to run each side")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the givens on which auto is tried")
	flag.StringVar(&o.csplib, "csplib", "", "the folder with the .dat files of CSPLib's problem 19")
	flag.StringVar(&o.against, "against", "", "the full path of another build of magicsquare, to race in place of the peers")
	flag.Parse()
	o.runs, o.words = max(o.runs, 1), flag.Args()
	log.SetFlags(0)
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) error {
	scratch, err := os.MkdirTemp("", "peers")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	peers, err := filepath.Abs("testdata/peers")
	if err != nil {
		return err
	}
	for name, folder := range map[string]string{
		"magicsquare": "cmd/magicsquare", "order5": "testdata/peers/order5", "lift": "testdata/peers/lift", "star": "testdata/peers/star", "fourier": "testdata/peers/fourier",
	} {
		if out, err := exec.Command("go", "build", "-C", folder, "-o", filepath.Join(scratch, name), ".").CombinedOutput(); err != nil {
			return fmt.Errorf("building %s: %w\n%s", name, err, out)
		}
	}
	s := stage{folder: scratch, env: append(os.Environ(), "PEERS="+peers, "PATH="+scratch+string(os.PathListSeparator)+os.Getenv("PATH"))}

	wanted := func(name string) bool {
		return len(o.words) == 0 || slices.ContainsFunc(o.words, func(word string) bool { return strings.Contains(name, word) })
	}
	fmt.Println("| Work | Ours | Peak memory | Beside | Its time | Ratio |\n|---|---|---|---|---|---|")
	for _, r := range races {
		if o.against != "" {
			r.peerName, r.peer = "the other build", side{strings.ReplaceAll(r.ours.command, "magicsquare ", o.against+" "), r.ours.prints}
		}
		if wanted(r.name) {
			row, err := s.race(r, o.runs)
			if err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			fmt.Println(row)
		}
	}
	if wanted("auto") && o.against == "" {
		if err := s.auto(o.runs, o.seed); err != nil {
			return err
		}
	}
	fmt.Println("\n| Completing | Instances | Within 10 s | In all | Median | Slowest | The peer completes | The peer, in all |\n|---|---|---|---|---|---|---|---|")
	for _, f := range families(o.csplib) {
		if wanted(f.name) {
			row, err := s.complete(f, o.against)
			if err != nil {
				return fmt.Errorf("%s: %w", f.name, err)
			}
			fmt.Println(row)
		}
	}
	if wanted("serve") && o.against == "" {
		return s.serve()
	}
	return nil
}
