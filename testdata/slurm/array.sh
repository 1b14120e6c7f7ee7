#!/usr/bin/env bash
# Counts order 5 as a real job array, with one task killed and then resubmitted.
# Run it as: with-slurm array.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
dir="it's a \$job \`here\`"

drain() { while [ -n "$(squeue -h)" ]; do sleep 0.2; done; }

"$program" job plan "$dir" 5 --shards 4
"$program" job slurm "$dir" >all.sh
# Task 2 kills itself, with no warning, once it has written a record. Tasks run one at a time.
{
  sed '$d' all.sh
  cat <<'KILLER'
if [ "$SLURM_ARRAY_TASK_ID" = 2 ]; then
  records() { cat ./*/records/* 2>/dev/null | wc -l; }
  before=$(records)
  (while [ "$(records)" = "$before" ]; do :; done; kill -9 $$) &
fi
KILLER
  tail -1 all.sh
} >doomed.sh
sbatch --array=0-3%1 doomed.sh
drain

status=0
"$program" job merge "$dir" 2>refusal || status=$?
[ "$status" = 3 ]
grep 'in shards 2$' refusal

"$program" job slurm "$dir" | tee rest.sh | sbatch
grep -x '#SBATCH --array=2' rest.sh
drain
"$program" job merge "$dir" | grep '^275,305,224 '
