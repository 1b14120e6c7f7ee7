package job

import (
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/magicsquare/magicsquare/internal/durable"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

const (
	recordsDir    = "records"
	recordsSuffix = ".log"
)

// A record is the result of counting one unit.
type record struct {
	plan, unit string
	count      uint64
	took       time.Duration
}

func (r record) line() string {
	text := fmt.Sprintf("%d %s %s %d %d", recordVersion, r.plan, r.unit, r.count, r.took.Microseconds())
	return fmt.Sprintf("%s %08x\n", text, crc32.ChecksumIEEE([]byte(text)))
}

// parseRecord accepts a line only if writing the record again gives the same text, which also tests its checksum.
func parseRecord(line string) (r record, ok bool) {
	fields := strings.Fields(line)
	if len(fields) != 6 {
		return record{}, false
	}
	count, _ := strconv.ParseUint(fields[3], 10, 64)
	took, _ := strconv.ParseInt(fields[4], 10, 64)
	r = record{fields[1], fields[2], count, time.Duration(took) * time.Microsecond}
	return r, r.line() == strings.TrimRight(line, "\r\n")+"\n"
}

// A log is a file of records that one process writes, and no other ever will.
type log struct {
	file   *os.File
	synced time.Time
	// err, once set, stops all writing, so that a record that was cut short is the last in its file.
	err error
}

// newLog puts the machine's name in the file's, so that a faulty one can be traced.
func newLog(dir string) (*log, error) {
	dir = filepath.Join(dir, recordsDir)
	if err := durable.MakeFolder(dir); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%.12s%s", durable.Host(), strings.ToLower(rand.Text()), recordsSuffix)
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	if err := durable.SyncFolder(dir); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &log{file: file, synced: time.Now()}, nil
}

func (l *log) add(r record) error {
	if l.err == nil {
		_, l.err = l.file.WriteString(r.line())
	}
	if l.err == nil && time.Since(l.synced) > tuning.JobSyncInterval {
		l.synced, l.err = time.Now(), l.file.Sync()
	}
	return l.err
}

func (l *log) close() error { return errors.Join(l.file.Sync(), l.file.Close()) }
