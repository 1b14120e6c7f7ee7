% The Gecode peer for completions. A clue is a row, a column and a value.
predicate all_different_int(array[int] of var int: x);

int: n;
array[int] of int: clues;

set of int: I = 1..n;
int: total = n * (n * n + 1) div 2;
array[I, I] of var 1..n * n: x;
array[int] of var int: diagonals = [x[i, i] | i in I] ++ [x[i, n + 1 - i] | i in I];

constraint all_different_int(array1d(x));
constraint forall(i in I)(sum(x[i, ..]) = total /\ sum(x[.., i]) = total);
constraint sum(diagonals[1..n]) = total /\ sum(diagonals[n + 1..2 * n]) = total;
constraint forall(k in 0..length(clues) div 3 - 1)(x[clues[3 * k + 1], clues[3 * k + 2]] = clues[3 * k + 3]);

solve :: int_search(array1d(x), dom_w_deg, indomain_split) satisfy;
