package main

// A side is a shell command, and some text that shows that it got the answer right.
type side struct {
	command, prints string
}

// A race sets magicsquare against a peer, or against the clock if there is none.
type race struct {
	name, peerName string
	setUp          string
	ours, peer     side
	// wall compares elapsed time, where the default is CPU time.
	wall bool
	// isLong means that one run is enough.
	isLong bool
}

func gecode(data, prints string) side {
	return side{`minizinc --solver gecode -a -s "$PEERS/magic.mzn" -D '` + data + `' | tail -30`, prints}
}

// gecodeRecords gives Gecode 10 seconds for each order. It need only finish the first.
func gecodeRecords(orders, multiply, prints string) side {
	return side{`for n in ` + orders + `; do minizinc --solver gecode --time-limit 10000 "$PEERS/smallest.mzn" -D "n=$n;multiply=` + multiply + `"; done`, prints}
}

// records stops at an order that fails, so the last order's answer shows that every order was proved.
func records(orders, flags, prints string) side {
	return side{"for n in " + orders + "; do magicsquare solve $n --smallest --json " + flags + " || break; done", prints}
}

func counting(problem, classes string) side {
	return side{"magicsquare count --threads 1 " + problem, classes + " up to"}
}

func finding(figure, flags string) side {
	return side{"magicsquare solve --figure " + figure + " " + flags + " --format line >found.txt && magicsquare check --figure " + figure + " found.txt && echo right", "right"}
}

// The plans are made beforehand, since each takes an estimate.
const planOfOrder7 = "for shards in 20 100; do magicsquare job plan order7-$shards 7 --kind associative --shards $shards; done"

func shardOfOrder7(shards, threads string) side {
	folder := "order7-" + shards
	return side{"rm -rf " + folder + "/records; magicsquare job work " + folder + " --shard 0 --threads " + threads, "units counted"}
}

const puzzle7 = ". 38 . . . . 46 / 27 . . . . . . / . . . 49 . . 9 / . . . . 23 . . / . . . . 29 . . / . 26 . . . . 34 / 8 . 7 . 48 . ."

const blankRows = "/ . . . . . / . . . . . / . . . . . / . . . . ."

var races = []race{
	{
		name: "count 4, sat", ours: side{"magicsquare count 4 --engine sat", "880 up to"},
		peerName: "clingo", peer: side{`clingo "$PEERS/magic.lp" -c n=4 -n 0 -q`, ": 880\n"},
	},
	{name: "count 4, with a proof", ours: side{"magicsquare count 4 --proof evidence", "880 up to"}},
	{
		name: "count 5, 1 thread", ours: side{"magicsquare count 5 --threads 1", "275,305,224"},
		peerName: "plain line sets", peer: side{"order5", "275305224"},
	},
	{
		name: "count 5, 2 threads", wall: true, ours: side{"magicsquare count 5 --threads 2", "275,305,224"},
		peerName: "1 thread", peer: side{"magicsquare count 5 --threads 1", "275,305,224"},
	},
	{
		name: "search, order 4", ours: side{"magicsquare count 4 --engine search --threads 1", "880 up to"},
		peerName: "Gecode", peer: gecode("n=4;frenicle=true;associative=false;top=[]", "nSolutions=880"),
	},
	{
		name: "search, associative 5", ours: side{"magicsquare count 5 --kind associative --threads 1", "48,544 up to"},
		peerName: "Gecode", peer: gecode("n=5;frenicle=true;associative=true;top=[]", "nSolutions=48544"),
	},
	{
		name: "search, order 5, top row given", setUp: "echo '17 24 1 8 15 " + blankRows + "' >top.txt",
		ours:     side{"magicsquare count --given top.txt --threads 1", "24,398"},
		peerName: "Gecode", peer: gecode("n=5;frenicle=false;associative=false;top=[17,24,1,8,15]", "nSolutions=24398"),
	},
	{
		name: "order 4 from 0..9, with repeats", ours: side{"magicsquare count 4 --values 0..9 --allow-repeats --threads 1", "7,130,034"},
		peerName: "Gecode",
		peer:     side{`minizinc --solver gecode -c -O- "$PEERS/digits.mzn" --fzn digits.fzn && fzn-gecode -a -s digits.fzn | tail -30`, "solutions=7130034"},
	},
	{
		name: "least sums of primes, orders 3 to 6", ours: records("3 4 5 6", "--values primes:2..500", `"sum":432`),
		peerName: "Gecode", peer: gecodeRecords("3 4 5 6", "false", "least 177"),
	},
	{name: "least sums of primes, orders 7 and 8", ours: records("7 8", "--values primes:2..500", `"sum":1154`)},
	{name: "least sums of primes, orders 3 to 40", ours: records("$(seq 3 40)", "--values primes:2..20000", `"sum":252820`)},
	{name: "least sums of primes, orders 41 to 100", ours: records("$(seq 41 100)", "--values primes:2..200000", `"sum":4962702`)},
	{name: "least sums of consecutive primes, orders 4 to 20", ours: records("$(seq 4 20)", "--consecutive --values primes:2..20000", `"sum":28184`)},
	{
		name: "least sum of consecutive primes, order 3", isLong: true,
		ours: side{"for low in $(seq 0 15000000 1500000000); do magicsquare solve 3 --consecutive --smallest --json --values primes:$low..$((low + 15010000)) && break; done", `"sum":4440084513`},
	},
	{name: "least sum of primes, pandiagonal 5", ours: records("5", "--kind pandiagonal --values primes:2..1000", `"sum":395`)},
	{name: "least sums of primes, associative 3 to 8", ours: records("$(seq 3 8)", "--kind associative --values primes:2..3000", `"sum":2040`)},
	{name: "least sum of primes, associative 10", ours: records("10", "--kind associative --values primes:2..20000", `"sum":4950`)},
	{name: "no associative 10 of primes with sum 4200", ours: side{"magicsquare solve 10 --kind associative --values primes:2..1000 --sum 4200 --json || true", `"status":"none"`}},
	{name: "least product, order 5", ours: records("5", "--multiply --values any", `"product":"302400"`)},
	{
		name: "least products, orders 3 and 4", ours: records("3 4", "--multiply --values 1..100", `"product":"5040"`),
		peerName: "Gecode", peer: gecodeRecords("3 4", "true", "least 216"),
	},
	{name: "order 5 with sum 8, with repeats", ours: side{"magicsquare count 5 --values 0..8 --sum 8 --allow-repeats", "52,083,292"}},
	{name: "bordered 5", ours: side{"magicsquare count 5 --kind bordered", "174,240 up to"}},
	{name: "order 3 from 1..10000", ours: side{"magicsquare count 3 --values 1..10000 --threads 1", "166,450,073,328"}},
	{name: "search, pandiagonal 5", ours: side{"magicsquare count 5 --kind pandiagonal --threads 1", "3,600 up to"}},
	{
		name: "search, order 4 from 1..38, 2 threads", wall: true, ours: side{"magicsquare count 4 --values 1..38 --threads 2", "up to"},
		peerName: "1 thread", peer: side{"magicsquare count 4 --values 1..38 --threads 1", "up to"},
	},
	{
		name: "count 5, checkpointed", ours: side{"rm -rf job; magicsquare count 5 --threads 1 --checkpoint job", "275,305,224"},
		peerName: "no checkpoint", peer: side{"magicsquare count 5 --threads 1", "275,305,224"},
	},
	{
		name: "order 4 from 1..38, checkpointed", ours: side{"rm -rf job; magicsquare count 4 --values 1..38 --threads 1 --checkpoint job", "up to"},
		peerName: "no checkpoint", peer: side{"magicsquare count 4 --values 1..38 --threads 1", "up to"},
	},
	{
		name: "published: ultramagic 7", isLong: true, ours: counting("7 --kind ultra", "20,190,684"),
		peerName: "plain lift", peer: side{"lift -n 7 -kind ultra", "161525472"},
	},
	{
		name: "published: Franklin 8", isLong: true, ours: counting("8 --kind franklin", "1,105,920"),
		peerName: "plain lift", peer: side{"lift -n 8 -kind franklin", "8847360"},
	},
	{name: "published: Franklin 12", ours: counting("12 --kind franklin", "\n0")},
	{name: "published: most-perfect 12", ours: counting("12 --kind most-perfect", "22,295,347,200")},
	{name: "published: most-perfect 16", ours: counting("16 --kind most-perfect", "932,242,784,256,000")},
	{name: "published: bordered 6", isLong: true, ours: counting("6 --kind bordered", "736,347,893,760")},
	{
		name: "published: pandiagonal 6 of consecutive primes", isLong: true,
		ours: side{"magicsquare solve 6 --kind pandiagonal --values primes:67..251 2>&1 >found.txt && magicsquare check --kind pandiagonal found.txt", "sum 930"},
	},
	{
		name: "lift, ultramagic 7, 2 threads", wall: true, isLong: true, ours: side{"magicsquare count 7 --kind ultra --threads 2", "20,190,684"},
		peerName: "1 thread", peer: counting("7 --kind ultra", "20,190,684"),
	},
	{name: "lift, pandiagonal 7 with 12 givens", ours: side{"echo '" + puzzle7 + "' | magicsquare solve --kind pandiagonal", "the only solution"}},
	{
		// The peer does one prime, so a fiftieth of its work is a hundredth of the count.
		name: "transform: a hundredth of associative 7", isLong: true, setUp: planOfOrder7, ours: shardOfOrder7("100", "1"),
		peerName: "plain transforms", peer: side{"fourier 7 50", "frequencies"},
	},
	{
		name: "transform: a twentieth of associative 7, 2 threads", wall: true, setUp: planOfOrder7, ours: shardOfOrder7("20", "2"),
		peerName: "1 thread", peer: shardOfOrder7("20", "1"),
	},
	{name: "transform: all of associative 7", isLong: true, ours: counting("7 --kind associative", "1,125,154,039,419,854,784")},
	{name: "transform: bordered 7", ours: counting("7 --kind bordered", "3,835,791,613,181,952,000")},
	{name: "figures: stars of 12 points", ours: counting("--figure star:12", "396,930"), peerName: "plain stars", peer: side{"star 12", "396930"}},
	{name: "figures: stars of 15 points", isLong: true, ours: counting("--figure star:15", "120,425,006")},
	{name: "figures: rectangles 3x9", ours: side{"magicsquare count --threads 1 --figure rectangle:3x9", "1,679,566,855,680"}},
	{name: "figures: triangles with 6 a side", ours: side{"magicsquare count --threads 1 --figure triangle:6", "1,088,474,112"}},
	{name: "figures: triangles with 8 a side", ours: side{"magicsquare count --threads 1 --figure triangle:8", "16,386,658,421,760,000"}},
	{name: "figures: antimagic order 4", ours: counting("4 --kind antimagic", "1,198,840")},
	{name: "figures: one antimagic square of order 20", ours: side{"magicsquare solve 20 --kind antimagic | magicsquare check --kind antimagic", ": antimagic"}},
	{name: "figures: one star of 50 points", ours: finding("star:50", "")},
	{name: "figures: one star of 100 points", ours: finding("star:100", "")},
	{name: "figures: one cube of order 4", ours: finding("cube:4", "")},
	{name: "figures: one cube of order 4, at random", ours: finding("cube:4", "--seed 1")},
	{name: "figures: one polygon of 100 sides of 5", ours: finding("polygon:100x5", "")},
	{name: "estimate, ultramagic 7", ours: side{"magicsquare estimate 7 --kind ultra", "e7"}},
	{name: "estimate, associative 7", ours: side{"magicsquare estimate 7 --kind associative", "e18"}},
	{name: "estimate, pandiagonal 7", ours: side{"magicsquare estimate 7 --kind pandiagonal", "e17"}},
	{name: "estimate, ultramagic 8", ours: side{"magicsquare estimate 8 --kind ultra", "e15"}},
	{name: "estimate, associative 8", ours: side{"magicsquare estimate 8 --kind associative", "e27"}},
	{name: "estimate, magic 30", isLong: true, ours: side{"magicsquare estimate 30 --precision 0.1", "e2056"}},
	{name: "estimate 6 to 5%", ours: side{"magicsquare estimate 6", "e19"}},
	{name: "estimate 6 to 1%", ours: side{"magicsquare estimate 6 --precision 0.01", "e19"}},
	{name: "estimate 7 to 15%", ours: side{"magicsquare estimate 7 --precision 0.15", "e34"}},
	{name: "estimate 8 to 25%", ours: side{"magicsquare estimate 8 --precision 0.25", "e54"}},
	{name: "export 30", ours: side{"magicsquare export 30 | tail -1", " 0"}},
	{name: "puzzle 6, ten hard ones", ours: side{"magicsquare puzzle 6 --difficulty hard --count 10 --seed 1 --json | wc -l", "10"}},
	{name: "count 5, semi-magic", ours: side{"magicsquare count 5 --kind semi --threads 1", "579,043,051,200"}},
	{name: "list 5, ten million", ours: side{"magicsquare list 5 --limit 10000000 --threads 1 -o /dev/null && echo done", "done"}},
	{name: "construct 99, verified", ours: side{"magicsquare construct 99 --verify >/dev/null", "Verified"}},
	{
		name: "construct 3001 to a file", ours: side{"magicsquare construct 3001 -o ours.txt && wc -l <ours.txt", "3001"},
		peerName: "Octave", peer: side{`octave-cli --eval 'm = int32(magic(3001)); f = fopen("theirs.txt", "w"); fprintf(f, [repmat("%d ", 1, 3001) "\n"], transpose(m)); fclose(f);' && wc -l <theirs.txt`, "3001"},
	},
	{name: "construct 949 and check", ours: side{"magicsquare construct 949 | magicsquare check", ": magic"}},
	{name: "construct 3001 and check", ours: side{"magicsquare construct 3001 | magicsquare check", ": magic"}},
	{name: "construct 9491 and check", ours: side{"magicsquare construct 9491 | magicsquare check", ": magic"}},
	{
		name: "check --summary, a million of order 5", setUp: "magicsquare list 5 --limit 1000000 -o million.txt",
		ours: side{"magicsquare check --summary million.txt", "1,000,000 different"},
	},
}
