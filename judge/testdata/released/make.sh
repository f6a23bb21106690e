#!/usr/bin/env bash
# make.sh JUDGE: has a released judge write workspace.txtar, history.db, starters.txtar and
# seeds.txtar. They stand for what users have on disk, so today's judge must never write them.
set -euo pipefail
binary=$(realpath "$1") here=$(cd "$(dirname "$0")" && pwd) work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache

judge() { "$binary" "$@" >/dev/null; }
rejected() { judge "$@" && return 1 || (($? == 1)); }
put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }
enter() { mkdir -p "$work/$1/solutions" && cd "$work/$1"; }
archive() {
	echo "Written by make.sh with the released judge. Do not edit."
	find . -type f | cut -c3- | LC_ALL=C sort | while read -r file; do
		echo "-- $file --"
		sed "s|$work/shown|@SHOWN@|g" "$file"
	done
}
languages="c cpp go java javascript python rust"

enter workspace
put "$work/shown/note" </dev/null
sed "s|@SHOWN@|$work/shown|g" "$here/given.txtar" |
	awk '/^-- .* --$/ { file = $2; system("mkdir -p $(dirname " file ")"); next } file { print >file }'
for name in tell spent; do cp solutions/settings/$name.myc solutions/settings/$name.tl; done
judge new count-above brought/page.txt
cat brought/plan.yaml >>problems/count-above/problem.yaml
echo 'Compare each number with the floor. See [counting](https://example.com/).' | put problems/count-above/editorial.md
put problems/count-above/reference/count.c <brought/right.c
put problems/count-above/flawed/equal.c <brought/equal.c
judge cases count-above
judge import brought/echo
judge import brought/guess
for language in $languages; do judge start count-above --lang "$language"; done
rejected submit brought/equal.c --problem count-above
rejected stress solutions/count-above/equal.c --seed 1
judge hint count-above
judge submit brought/right.py --problem count-above
judge start two-sum --lang python
judge explain two-sum
cp brought/pairs.py solutions/two-sum/solution.py
judge run solutions/two-sum/solution.py
judge review two-sum
sed 's/seen\[x\] = i/seen[abs(x)] = i/' brought/pairs.py >solutions/two-sum/signs.py
rejected stress solutions/two-sum/signs.py --seed 1
rejected run solutions/two-sum/signs.py
judge mock --tag interview --lang c
echo 'int twice(int n) { return n * n; }' >solutions/twice/solution.c
judge run solutions/twice/solution.c
judge mock --finish
archive >"$here/workspace.txtar"
cp "$work/data/chalkboard/history.db" "$here"
chmod 644 "$here/history.db"

enter starters
n=0
while read -r type example; do
	n=$((n + 1))
	echo "{title: Same, signature: {function: sameAgain, params: [{name: x, type: \"$type\"}], returns: \"$type\"}}" | put problems/type-$n/problem.yaml
	echo "- {input: {x: $example}, output: $example}" | put cases/type-$n/all.yaml
done < <(
	for leaf in 'int 1' 'long 1' 'double 1.5' 'bool true' 'char "a"' 'string "a"' 'ListNode [1]' 'TreeNode [1]'; do
		type=${leaf% *} example=${leaf#* }
		printf '%s\n' "$type $example" "${type}[] [$example]" "List<$type> [$example]" "${type}[][] [[$example]]"
	done
)
for slug in $("$binary" list --format json | grep -o '"slug":"[^"]*"' | cut -d'"' -f4 | sort -u); do
	for pair in c:c cpp:cpp go:go java:java javascript:js python:py rust:rs; do
		file=solutions/$slug/solution.${pair#*:}
		# Not every language can spell every signature.
		"$binary" show "$slug" --starter "${pair%:*}" | put "$file" || rm "$file"
	done
done
archive >"$here/starters.txtar"

# The padding makes each input long enough to be stored as its seed.
enter seeds
pad='{name: pad, type: string, len: 601, chars: x}'
plan='generate: [{size: 1, count: 2}, {size: 7, count: 8}, {size: 40, count: 4}, {with: worst, size: 1}, {with: worst, size: 7}, {with: worst, size: 120}]'
while IFS='|' read -r slug params more; do
	printf '%s\n' "title: Seeds" "signature: {function: f, params: [$params, $pad], returns: string}" "$plan" ${more:+"$more"} | put "problems/$slug/problem.yaml"
	put "problems/$slug/reference/digest.c" <"$here/digest.c"
done <<'END'
int|{name: a, type: int}, {name: b, type: int, range: -2147483648..2147483647}, {name: c, type: int, range: 5..90}, {name: d, type: int, range: -90..-5}
long|{name: a, type: long}, {name: b, type: long, range: -9223372036854775808..9223372036854775807}
double|{name: a, type: double}, {name: b, type: double, range: -3..8}, {name: c, type: "double[]", sorted: true}
bool|{name: a, type: bool}, {name: b, type: "bool[]"}
char|{name: a, type: char}, {name: b, type: char, chars: "0-9+-"}, {name: c, type: "char[]", chars: aé}
string|{name: a, type: string}, {name: b, type: string, len: 0..30, chars: "()A-C "}
strings|{name: a, type: "string[]"}, {name: b, type: "List<string>", len: 0..6, inner_len: 2..5, chars: a-f, sorted: true}
array|{name: a, type: "int[]"}, {name: b, type: "long[]", len: 3..9, range: 0..1000000000000}, {name: c, type: "List<int>", len: 0..500}
sorted|{name: a, type: "int[]", sorted: true}, {name: b, type: "int[][]", inner_len: 2, sorted: true}
distinct|{name: a, type: "int[]", distinct: true}, {name: b, type: "int[]", range: 1..5, distinct: true}, {name: c, type: "long[]", distinct: true, sorted: true}
distinct-rows|{name: a, type: "string[]", len: 1..4, inner_len: 1..3, distinct: true}, {name: b, type: "int[][]", len: 1..4, inner_len: 2, distinct: true}
rows|{name: a, type: "int[][]"}, {name: b, type: "List<List<string>>", len: 1..5, inner_len: 0..4}, {name: c, type: "int[][][]", len: 1..4}
rectangular|{name: a, type: "int[][]", rectangular: true}, {name: b, type: "char[][]", len: 1..9, inner_len: 2..6, chars: "01", rectangular: true}, {name: c, type: "string[]", rectangular: true}
list|{name: a, type: ListNode}, {name: b, type: ListNode, len: 0..20, range: -5..5, sorted: true}, {name: c, type: "ListNode[]", len: 0..5, inner_len: 0..4}
cycle|{name: a, type: ListNode, len: 0..50}, {name: pos, type: int, cycle_of: a}
tree|{name: a, type: TreeNode}, {name: b, type: TreeNode, len: 0..60, range: 0..99, distinct: true}, {name: c, type: "TreeNode[]", len: 1..3}
sized|{name: n, type: int, range: 1..1000}, {name: m, type: int, range: 1..1000}|growth: {size: n, range: 1..1000}
retried|{name: a, type: "int[]", len: 1..200}, {name: k, type: int, range: 0..9}|constraints: [{check: "(len(a) + k) % 3 == 0"}]
END
put problems/class/problem.yaml <<END
title: Seeds
signature:
  class: Box
  params: [{name: size, type: int, range: 1..50}, $pad]
  calls: 1..100
  methods:
    - {name: put, params: [{name: key, type: string, len: 1..20}, {name: values, type: "int[]"}]}
    - {name: clear}
$plan
END
printf '%s\n' 'class Box:' '    def __init__(self, size, pad): pass' '    def put(self, key, values): pass' '    def clear(self): pass' | put problems/class/reference/box.py
printf '%s\n' 'title: Seeds' 'generate: [{size: 1, count: 2}, {size: 9, count: 4}, {size: 200, count: 2}]' | put problems/script/problem.yaml
put problems/script/reference/digest.c <"$here/digest.c"
put problems/script/problem.star <<'END'
def generate(r, size):
    drawn = [r.int(-size, size), r.int(0, 1 << 62), int(r.float(-1, size) * 1e6), r.chance(0.5), r.choice(["a", "b", "c"])]
    drawn += [r.ints(size, -9, 9), r.distinct(size, 1, size), r.distinct(size, 0, 1 << 40), r.string(size, "abé"), r.shuffle(range(size))]
    drawn += [r.tree(range(size), shape) for shape in ["random", "balanced", "left", "right", "zigzag"]]
    return "%s\n%s\n" % (drawn, "x" * 601)
END
judge cases $(ls problems)
archive >"$here/seeds.txtar"
