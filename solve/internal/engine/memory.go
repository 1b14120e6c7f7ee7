package engine

import "github.com/magicsquare/magicsquare/internal/memory"

// Memory is about how many bytes some work needs.
type Memory struct {
	Shared     int64 `json:"shared"`
	EachThread int64 `json:"each_thread"`
}

// Threads returns as many of some threads as there is room for. If there is none even
// for one, the error's text begins with "needs".
func (m Memory) Threads(wanted int) (int, error) {
	const little = 16 << 20 // asking the system would take longer than such work
	if m.Shared+int64(wanted)*m.EachThread < little {
		return wanted, nil
	}
	if err := memory.Check(m.Shared + m.EachThread); err != nil {
		return 0, err
	}
	room := (memory.Tightest().Room - m.Shared) / max(m.EachThread, 1)
	return int(max(min(int64(wanted), room), 1)), nil
}
