package job

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/magicsquare/magicsquare/solve"
)

// A DamageError reports a record that is damaged, or is another plan's.
type DamageError struct {
	File   string
	Line   int
	Reason string
}

func (e *DamageError) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Reason) }

// A result is what is known of one unit.
type result struct {
	count uint64
	times int
	// file and line are those of its first record.
	file string
	line int
}

// A ledger is all the records of a job, as they stood when it was read.
type ledger struct {
	results []result
	done    int
	// spent counts every record, and firstTime only the first of each unit.
	spent, firstTime time.Duration
	// faults has the first few damaged records and results that differ.
	faults []error
}

func (l *ledger) note(fault error) {
	if len(l.faults) < 10 {
		l.faults = append(l.faults, fault)
	}
}

func (j *Job) readLedger() (*ledger, error) {
	l, numbers := &ledger{results: make([]result, len(j.units))}, make(map[string]int, len(j.units))
	for i, u := range j.units {
		numbers[u.name] = i
	}
	dir := filepath.Join(j.dir, recordsDir)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, recordsSuffix) && !strings.HasPrefix(name, ".") {
			if err := l.read(filepath.Join(dir, name), j.id, numbers); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

func (l *ledger) read(path, planID string, numbers map[string]int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines, damaged := bufio.NewReader(file), false
	for number := 1; ; number++ {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) {
			return nil // a last line with no end was torn, or is being written
		} else if err != nil {
			return err
		}
		r, sound := parseRecord(line)
		unit, known := numbers[r.unit]
		switch {
		case sound && r.plan == planID && known:
			l.enter(unit, r, path, number)
		case damaged || strings.TrimSpace(line) == "":
		case sound:
			damaged = true
			l.note(&DamageError{path, number, "this record belongs to another plan"})
		default:
			damaged = true
			l.note(&DamageError{path, number, "this record is damaged"})
		}
	}
}

func (l *ledger) enter(unit int, r record, file string, line int) {
	known := &l.results[unit]
	if l.spent += r.took; known.times == 0 {
		*known = result{count: r.count, file: file, line: line}
		l.done, l.firstTime = l.done+1, l.firstTime+r.took
	}
	if known.times++; known.count != r.count {
		l.note(&solve.CrossCheckError{Reason: fmt.Sprintf(
			"the unit %s was counted as %d at %s:%d, and as %d at %s:%d", r.unit, known.count, known.file, known.line, r.count, file, line)})
	}
}
