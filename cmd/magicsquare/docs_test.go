package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

var (
	fencedBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	// A command that needs a solver is skipped without it.
	solvers = regexp.MustCompile(`\b(cadical|minizinc|parallel|minisat|clasp|cryptominisat5|z3)\b`)
	// A program shows what it prints in a comment on the line that prints it.
	printedComment = regexp.MustCompile(`(?im)print.*\) +(?://|#) (.*)$`)

	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// manualPages returns the paths of the README and of every page under docs.
func manualPages(t *testing.T) []string {
	guides, _ := filepath.Glob(repository + "/docs/*.md")
	reference, _ := filepath.Glob(repository + "/docs/reference/*.md")
	if len(guides) == 0 || len(reference) == 0 {
		t.Fatal("the manual has moved")
	}
	return slices.Concat([]string{repository + "/README.md"}, guides, reference)
}

func readPage(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// codeBlocks returns the text of the page's blocks that are in that language.
func codeBlocks(page, language string) (blocks []string) {
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		if block[1] == language {
			blocks = append(blocks, block[2])
		}
	}
	return blocks
}

// isMissing reports whether to skip what needs that program. Where MAGICSQUARE_NO_SKIP is set, nothing is skipped.
func isMissing(program string) bool {
	_, err := exec.LookPath(program)
	return err != nil && os.Getenv("MAGICSQUARE_NO_SKIP") == ""
}

// Every console block of the manual is run in a shell, and must print what it shows.
func TestTheManualsExamples(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || testing.Short() {
		t.Skip("needs a shell, and takes seconds")
	}
	ran := 0
	for _, page := range manualPages(t) {
		folder := t.TempDir()
		for _, block := range codeBlocks(readPage(t, page), "console") {
			for _, example := range strings.Split("\n"+strings.TrimSuffix(block, "\n"), "\n$ ")[1:] {
				line, want, _ := strings.Cut(example, "\n")
				if solver := solvers.FindString(line); solver != "" && isMissing(solver) {
					continue
				}
				shell := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(line, "go run ./cmd/magicsquare", "magicsquare"))
				shell.Dir = folder
				got, _ := shell.CombinedOutput()
				if ran++; strings.TrimSuffix(string(got), "\n") != want {
					t.Errorf("%s: %s printed\n%s\nand the page shows\n%s", filepath.Base(page), line, got, want)
				}
			}
		}
	}
	if ran == 0 {
		t.Error("found no examples")
	}
}

func TestTheManualsGoProgram(t *testing.T) {
	runManualsProgram(t, "go", "main.go", "go", "run")
}

func TestTheManualsPythonProgram(t *testing.T) {
	if isMissing("python3") {
		t.Skip("needs python3")
	}
	runManualsProgram(t, "python", "main.py", "python3")
}

// runManualsProgram saves the manual's program in that language as the file, and has the runner run it.
func runManualsProgram(t *testing.T, language, file string, runner ...string) {
	programs := codeBlocks(readPage(t, repository+"/docs/programs.md"), language)
	if len(programs) != 1 {
		t.Fatalf("the page has %d programs in %s, want 1", len(programs), language)
	}
	var want []string
	for _, comment := range printedComment.FindAllStringSubmatch(programs[0], -1) {
		want = append(want, comment[1])
	}
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(programs[0]), 0o666); err != nil {
		t.Fatal(err)
	}
	got, err := exec.CommandContext(t.Context(), runner[0], append(runner[1:], path)...).CombinedOutput()
	if lines := strings.ReplaceAll(string(got), "\r\n", "\n"); err != nil || lines != strings.Join(want, "\n")+"\n" {
		t.Errorf("the program printed %q (%v), and its comments show %q", got, err, want)
	}
}

func TestTheWalksPictureIsWhatTheCommandDraws(t *testing.T) {
	shown, _ := os.ReadFile(repository + "/docs/siamese.svg")
	if drawn, err := exec.CommandContext(t.Context(), "magicsquare", "construct", "5", "--format", "svg", "--path").Output(); err != nil || !bytes.Equal(drawn, shown) {
		t.Errorf("the picture is not what the command draws (%v)", err)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	followed := 0
	for _, page := range manualPages(t) {
		for _, link := range linkTarget.FindAllStringSubmatch(withoutCode(readPage(t, page)), -1) {
			target := link[1] + link[2]
			if strings.Contains(target, "://") {
				continue
			}
			followed++
			file, anchor, hasAnchor := strings.Cut(target, "#")
			path := page
			if file != "" {
				path = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s links to %s, but there is no such file", page, target)
			} else if hasAnchor && !slices.Contains(anchorsOf(readPage(t, path)), anchor) {
				t.Errorf("%s links to %s, but there is no such heading", page, target)
			}
		}
	}
	if followed == 0 {
		t.Error("found no links")
	}
}

func withoutCode(page string) string { return fencedBlock.ReplaceAllString(page, "") }

// anchorsOf returns the names that GitHub gives to the page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range headingLine.FindAllStringSubmatch(withoutCode(page), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
