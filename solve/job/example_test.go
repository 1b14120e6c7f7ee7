package job_test

import (
	"context"
	"fmt"
	"os"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/job"
)

func Example() {
	dir, _ := os.MkdirTemp("", "job")
	defer func() { _ = os.RemoveAll(dir) }()

	j, err := job.Plan(context.Background(), dir, magicsquare.Problem{Order: 4}, job.PlanOptions{})
	if err == nil {
		_, err = j.Work(context.Background(), job.WorkOptions{})
	}
	if err != nil {
		fmt.Println(err)
		return
	}
	tally, err := j.Merge()
	fmt.Println(tally.UpToSymmetry, err)
	// Output: 880 <nil>
}
