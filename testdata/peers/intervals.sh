#!/bin/sh
# Prints how many of the 95% intervals of 100 seeds hold the true count, which an
# exact engine gives, and then estimates beside published figures.
# Run it from the root of the repository.
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
go build -o "$scratch/magicsquare" ./cmd/magicsquare
PATH=$scratch:$PATH

for kind in magic semi; do
  for order in 3 4 5; do
    truth=$(magicsquare count "$order" --kind "$kind" --json | sed 's/.*"up_to_symmetry":"\([0-9]*\).*/\1/')
    for seed in $(seq 100); do
      magicsquare estimate "$order" --kind "$kind" --seed "$seed" --json
    done | awk -F '[:,]' -v truth="$truth" -v name="$kind, order $order" '
      { wanted = log(truth) / log(10); held += $6 <= wanted && wanted <= $8 }
      END { print name ": " held " of " NR }'
  done
done

for order in 6 7 8 9 10; do
  magicsquare estimate "$order" --precision 0.02
done
