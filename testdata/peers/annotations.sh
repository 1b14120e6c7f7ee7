#!/bin/bash
# Prints a table of the CPU seconds that MiniZinc's solvers take on exported models,
# under each search annotation. Run it from the root of the repository:
#
#	bash testdata/peers/annotations.sh gecode chuffed cp-sat
set -eu
limit=${LIMIT:-5}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
go build -o "$scratch/magicsquare" ./cmd/magicsquare
cd "$scratch"
./magicsquare puzzle 5 --allow-multiple --clues 8 --seed 1 -o 8-clues.txt
./magicsquare puzzle 6 --allow-multiple --clues 10 --seed 1 -o 10-clues.txt
./magicsquare puzzle 6 --allow-multiple --clues 14 --seed 1 -o 14-clues.txt
./magicsquare puzzle 7 --allow-multiple --clues 20 --seed 1 -o 20-clues.txt
./magicsquare puzzle 8 --allow-multiple --clues 32 --seed 1 -o 32-clues.txt

# Each problem is the word "one" or "all", for how many squares are wanted, and then the arguments of export.
problems=(
  'one 5'
  'one 6'
  'one 7'
  'one 8'
  'one 5 --kind pandiagonal'
  'one 7 --kind associative'
  'one 8 --kind most-perfect'
  'one 7 --kind semi'
  'one 5 --values primes:2..200'
  'one 4 --product 5040'
  'one 6 --values 1..50'
  'one 6 --kind semi'
  'one 5 --kind associative'
  'one 4 --values primes:2..100 --sum 120'
  'one 8 --values 0..9 --allow-repeats --sum 30'
  'one 4 --kind bimagic'
  'one --given 10-clues.txt'
  'one --given 32-clues.txt'
  'one --given 14-clues.txt'
  'one --given 20-clues.txt'
  'all 4 --up-to-symmetry'
  'all 5 --kind ultra'
  'all 4 --values 0..2 --allow-repeats'
  'all 4 --kind pandiagonal'
  'all 3 --values 1..40'
  'all 3 --multiply --values 1..100'
  'all --given 8-clues.txt'
)
annotations=(
  ''
  ':: int_search(x, first_fail, indomain_split)'
  ':: int_search(x, dom_w_deg, indomain_split)'
)

# seconds runs a solver on m.mzn, until it prints the line that ends a square or the whole search.
seconds() {
  local solver=$1 flags=() ending=---------- TIMEFORMAT='%U %S'
  [ "$2" = one ] || flags=(-a) ending===========
  { time (ulimit -t "$limit" && minizinc --solver "$solver" "${flags[@]}" m.mzn >answer 2>errors); } 2>spent || true
  if grep -qx -e "$ending" answer; then
    awk '{ printf "%.1f", $1 + $2 }' spent
  else
    printf unfinished
  fi
}

echo '| Solver | Problem | None | first_fail | dom_w_deg |'
echo '|---|---|---|---|---|'
for solver; do
  for problem in "${problems[@]}"; do
    read -ra words <<<"$problem"
    printf '| %s | %s |' "$solver" "$problem"
    for annotation in "${annotations[@]}"; do
      ./magicsquare export "${words[@]:1}" --format mzn | sed "s/^solve .*/solve $annotation satisfy;/" >m.mzn
      printf ' %s |' "$(seconds "$solver" "${words[0]}")"
    done
    echo
  done
done
