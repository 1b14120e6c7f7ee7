package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"magicsquare": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "../../testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "needs": needs},
		Condition: func(name string) (bool, error) {
			if name != "race" {
				return false, errors.New("no such condition")
			}
			info, _ := debug.ReadBuildInfo()
			return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}), nil
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Values["test"] = env.T()
			cases, err := filepath.Abs("../../testdata/cases")
			env.Setenv("CASES", cases)
			return err
		},
	})
}

// exits runs "exits CODE COMMAND ARG...", which must end with that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err, code := ts.Exec(args[1], args[2:]...), 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err, code = nil, exit.ExitCode()
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// needs runs "needs PROGRAM...", which skips the script if one is not installed.
// Where MAGICSQUARE_NO_SKIP is set, as in .ci/run, it fails instead.
func needs(ts *testscript.TestScript, _ bool, programs []string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("MAGICSQUARE_NO_SKIP") != "" {
			ts.Fatalf("%v", err)
		} else if err != nil {
			ts.Value("test").(testscript.T).Skip(err)
		}
	}
}
