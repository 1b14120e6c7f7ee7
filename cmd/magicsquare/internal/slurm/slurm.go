// Package slurm writes the sbatch script for a job.
package slurm

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/magicsquare/magicsquare/solve/job"
)

// maxTasks is what an array holds by default. Its indexes must be below that too.
const maxTasks = 1001

var plain = regexp.MustCompile(`^[\w./][\w./+-]*$`)

// Quote returns text as one word for a shell.
func Quote(text string) string {
	if plain.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Script returns a job array that does the shards. No path goes in a #SBATCH
// line, which has rules of its own for quoting, and those lines all come first.
func Script(program, dir string, shards job.ShardList) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	work := fmt.Sprintf("%s job work %s --shard", Quote(program), Quote(dir))
	array, body := shards.String(), "exec "+work+` "$SLURM_ARRAY_TASK_ID"`
	if shards[len(shards)-1] >= maxTasks {
		tasks := min(len(shards), maxTasks)
		array = fmt.Sprintf("0-%d", tasks-1)
		body = fmt.Sprintf("shards=(%s)\nfor ((i = SLURM_ARRAY_TASK_ID; i < ${#shards[@]}; i += %d)); do\n  %s \"${shards[i]}\" || exit\ndone",
			strings.Trim(fmt.Sprint([]int(shards)), "[]"), tasks, work)
	}
	return fmt.Sprintf(`#!/bin/bash
#SBATCH --job-name=magicsquare
#SBATCH --array=%s
#SBATCH --requeue
#SBATCH --open-mode=append
%s
`, array, body), nil
}
