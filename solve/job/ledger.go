package job

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/magicsquare/magicsquare/solve"
)

// A report of damage is kept short enough to read: so many faults, and so many further line numbers in each.
const maxFaults, maxListedLines = 10, 20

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
	// done counts the units that have a record, and foreign counts the records of other plans.
	done, foreign int
	// seen keeps a copied file from counting twice.
	seen map[record]bool
	// spent adds up the time of every record, and firstTime that of only the first record of each unit.
	spent, firstTime time.Duration
	// faults has the first few damaged records and results that differ.
	faults []error
}

func (l *ledger) addFault(fault error) {
	if len(l.faults) < maxFaults {
		l.faults = append(l.faults, fault)
	}
}

func (j *Job) readLedger() (*ledger, error) {
	if j.id == "" {
		return nil, errZeroJob
	}
	l, numbers := &ledger{results: make([]result, len(j.units)), seen: map[record]bool{}}, make(map[string]int, len(j.units))
	for i, u := range j.units {
		numbers[u.Name] = i
	}
	logs, err := findLogs(filepath.Join(j.dir, recordsDir))
	if err != nil {
		return l, err
	}
	for _, fault := range logs.broken {
		l.addFault(fault)
	}
	for _, path := range logs.paths {
		if err := l.read(path, j.id, numbers); err != nil {
			return l, err
		}
	}
	return l, nil
}

func (l *ledger) read(path, planID string, numbers map[string]int) error {
	text, err := readText(path)
	if err != nil {
		return err
	}
	var (
		first  *DamageError
		others []string
		number int
	)
	for line := range strings.Lines(string(text)) {
		number++
		r, isIntact := parseRecord(line)
		unit, known := numbers[r.unit]
		reason := "this record is damaged"
		switch {
		case !strings.HasSuffix(line, "\n") || strings.TrimSpace(line) == "":
			continue // a last line with no newline was cut short, or is still being written
		case isIntact && r.plan == planID && known:
			l.addRecord(unit, r, path, number)
			continue
		case isIntact:
			l.foreign, reason = l.foreign+1, "this record belongs to another plan"
		}
		if first == nil {
			first = &DamageError{path, number, reason}
			l.addFault(first)
		} else {
			others = append(others, strconv.Itoa(number))
		}
	}
	if len(others) > maxListedLines {
		first.Reason += fmt.Sprintf(", and %d more lines are bad", len(others))
	} else if len(others) > 0 {
		first.Reason += "; other bad lines: " + strings.Join(others, ", ")
	}
	return nil
}

func (l *ledger) addRecord(unit int, r record, file string, line int) {
	if l.seen[r] {
		return
	}
	l.seen[r] = true
	known := &l.results[unit]
	if l.spent += r.took; known.times == 0 {
		*known = result{count: r.count, file: file, line: line}
		l.done, l.firstTime = l.done+1, l.firstTime+r.took
	}
	if known.times++; known.count != r.count {
		l.addFault(&solve.CrossCheckError{Reason: fmt.Sprintf(
			"the unit %s was counted as %d at %s:%d, and as %d at %s:%d", r.unit, known.count, known.file, known.line, r.count, file, line)})
	}
}
