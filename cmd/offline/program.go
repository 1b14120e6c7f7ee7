package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const workerPackage = "github.com/magicsquare/magicsquare/cmd/offline/worker"

// A program is the page's jobs as gzipped WebAssembly, with the script that the same release of Go needs to run it.
type program struct{ gzipped, runtime []byte }

func compile() (p program, err error) {
	folder, err := os.MkdirTemp("", "offline")
	if err != nil {
		return p, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "worker.wasm")
	if _, err := runGo("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, workerPackage); err != nil {
		return p, err
	}
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return p, err
	}
	if p.runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return p, err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return p, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = w.Write(wasm)
	err = cmp.Or(err, w.Close())
	p.gzipped = packed.Bytes()
	return p, err
}

func runGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (%w): this needs Go on the path, and must be run in a clone of the repository", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
