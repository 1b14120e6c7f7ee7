package job

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/internal/durable"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// Users keep job folders, so every version of their files must stay readable.
const (
	planFile      = "plan"
	planWord      = "magicsquare-job"
	formatVersion = versionWithResidues
	recordVersion = 1
)

// From this version on, units may give residues.
const versionWithResidues = 6

// A plan is what the file of that name holds.
type plan struct {
	schedule
	definition
	version int
	units   []engine.Unit
	// id is how records name their plan. It covers only what their counts depend on.
	id string
}

// A schedule is the part of a plan that no count depends on, and that the plan's id therefore leaves out.
type schedule struct {
	Shards  int           `json:"shards"`
	Seconds float64       `json:"estimated_seconds"`
	Memory  engine.Memory `json:"memory_bytes,omitzero"`
	// Expected is for a method whose units give residues.
	Expected *engine.Interval `json:"expected_total,omitempty"`
}

// A definition says what the units mean. Rows and columns count from 1, and the cells of a figure make one row.
type definition struct {
	Problem storedProblem `json:"problem"`
	Method  string        `json:"method"`
	// Cells are those that a search branches on. Less has its ordering constraints: the row and column of one
	// cell, and then those of a cell that must hold more.
	Cells [][2]int `json:"cells,omitempty"`
	Less  [][4]int `json:"less,omitempty"`
}

// toJSON cannot fail on these types.
func toJSON[T schedule | definition | storedProblem](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}

func (p plan) text() []byte {
	body := fmt.Appendf(nil, "%s\n%s\n", toJSON(p.schedule), toJSON(p.definition))
	for _, u := range p.units {
		body = fmt.Appendf(body, "%s %d\n", u.Name, u.Weight)
	}
	return append(fmt.Appendf(nil, "%s %d %x\n", planWord, p.version, sha256.Sum256(body)), body...)
}

var errDamagedPlan = errors.New("the plan is damaged: restore it from a copy, or delete it and plan the job again just as before")

func parsePlan(text []byte) (p plan, err error) {
	first, body, _ := bytes.Cut(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\n"))
	head := strings.Fields(string(first))
	if len(head) < 3 || head[0] != planWord {
		return plan{}, errDamagedPlan
	}
	if p.version, _ = strconv.Atoi(head[1]); p.version > formatVersion {
		return plan{}, fmt.Errorf("the job has version %d, and needs a later release of magicsquare", p.version)
	} else if p.version < 1 {
		return plan{}, errDamagedPlan
	}
	scheduled, identity, _ := bytes.Cut(body, []byte("\n"))
	defined, units, _ := bytes.Cut(identity, []byte("\n"))
	matchesChecksum := head[2] == fmt.Sprintf("%x", sha256.Sum256(body))
	isReadable := matchesChecksum && json.Unmarshal(scheduled, &p.schedule) == nil && json.Unmarshal(defined, &p.definition) == nil
	if !isReadable || p.Shards < 1 || p.Shards > MaxShards {
		return plan{}, errDamagedPlan
	}
	splitter := portfolio.SplitterOf(p.Method, nil)
	if splitter == nil {
		return plan{}, fmt.Errorf("the job's method, %.40q, needs a later release of magicsquare", p.Method)
	}
	if _, joins := splitter.(engine.Joiner); joins && !p.Expected.HasEnds() {
		return plan{}, errDamagedPlan
	}
	p.id = fmt.Sprintf("%.8x", sha256.Sum256(identity))
	for line := range strings.Lines(string(units)) {
		name, weight, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		u := engine.Unit{Name: name}
		if u.Weight, err = strconv.ParseUint(weight, 10, 64); err != nil {
			return plan{}, errDamagedPlan
		}
		p.units = append(p.units, u)
	}
	return p, nil
}

// create writes the plan whole or not at all. If another process gets there first, its plan stands.
func create(dir string, text []byte) error {
	if err := durable.MakeFolder(dir); err != nil {
		return err
	}
	file, err := durable.NewDraft(filepath.Join(dir, planFile))
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(text); err != nil {
		return err
	}
	return file.Publish()
}
