package job

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A logSearch finds the files of records in a folder and all under it, through links too.
type logSearch struct {
	paths []string
	// broken are the links that lead nowhere, and so may hide records.
	broken []error
	// skipped has the folders not to enter. They are those already visited, and the ancestors of the first, since
	// a link to one of those is a loop.
	skipped []fs.FileInfo
}

func findLogs(dir string) (*logSearch, error) {
	s := new(logSearch)
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	// If the path cannot be followed, visit says why.
	path, _ := filepath.Abs(dir)
	for path, _ = filepath.EvalSymlinks(path); path != "" && path != filepath.Dir(path); {
		path = filepath.Dir(path)
		if info, err := os.Stat(path); err == nil {
			s.skipped = append(s.skipped, info)
		}
	}
	return s, s.visit(dir)
}

func (s *logSearch) visit(path string) error {
	hidden := strings.HasPrefix(filepath.Base(path), ".")
	info, err := os.Stat(path)
	switch {
	case err != nil:
		// Hidden and vanished files are no fault: editors lock a file with a hidden link that
		// leads nowhere, and programs that copy folders make temporary files.
		if target, notLink := os.Readlink(path); notLink == nil && !hidden {
			s.broken = append(s.broken, fmt.Errorf("%s is a link to %s, which cannot be reached: mend the link, or delete it", path, target))
		} else if !hidden && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	case info.IsDir():
		return s.enter(path, info)
	case !hidden && strings.HasSuffix(path, recordsSuffix):
		s.paths = append(s.paths, path)
	}
	return nil
}

func (s *logSearch) enter(path string, info fs.FileInfo) error {
	if slices.ContainsFunc(s.skipped, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil
	}
	s.skipped = append(s.skipped, info)
	entries, err := os.ReadDir(path)
	for i := 0; err == nil && i < len(entries); i++ {
		err = s.visit(filepath.Join(path, entries[i].Name()))
	}
	return err
}
