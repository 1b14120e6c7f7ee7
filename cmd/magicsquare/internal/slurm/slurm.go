// Package slurm writes the sbatch script for a job, and reads what Slurm grants it.
package slurm

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/shell"
	"github.com/magicsquare/magicsquare/solve/job"
)

// The values of a site's MaxArraySize. An array's indexes must be below it.
const (
	DefaultArraySize = 1001
	MaxArraySize     = 4_000_001
)

// CPUs returns how many Slurm has granted this task, or 0 outside Slurm.
func CPUs() int {
	// The first is set only by --cpus-per-task.
	granted, _ := strconv.Atoi(cmp.Or(os.Getenv("SLURM_CPUS_PER_TASK"), os.Getenv("SLURM_CPUS_ON_NODE")))
	return max(granted, 0)
}

// Script returns a job array that does the shards. No path goes in a #SBATCH
// line, which has rules of its own for quoting, and those lines all come first.
func Script(program, dir string, shards job.ShardList, arraySize int) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	work := fmt.Sprintf("%s job work %s --shard", shell.Quote(program), shell.Quote(dir))
	array, body := shards.String(), "exec "+work+` "$SLURM_ARRAY_TASK_ID"`
	if shards[len(shards)-1] >= arraySize {
		tasks := min(len(shards), arraySize)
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
