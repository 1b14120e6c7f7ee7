// Offline writes the page of magicsquare serve as one file, which needs no server and no network.
// The page's jobs go into it as WebAssembly. Run it in a clone of the repository:
//
//	go run ./cmd/offline -o magicsquare.html
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	name := flag.String("o", "magicsquare.html", "write the page to `FILE`")
	flag.Parse()
	if err := run(*name, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "offline:", err)
		os.Exit(2)
	}
}

func run(name string, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected %.40q: the name of the file goes after -o", args[0])
	}
	p, err := compile()
	if err != nil {
		return err
	}
	page, err := assemble(p)
	if err != nil {
		return err
	}
	return os.WriteFile(name, page, 0o666)
}
