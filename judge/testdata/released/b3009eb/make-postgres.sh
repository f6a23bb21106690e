#!/usr/bin/env bash
# make-postgres.sh JUDGE URL: has a judge built from commit b3009eb keep a room in that empty
# Postgres database, and dumps it to postgres.sql.gz. Needs curl, jq and pg_dump.
set -euo pipefail
binary=$(realpath "$1") database=$2 here=$(cd "$(dirname "$0")" && pwd) work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill $server; rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache
mkdir -p "$work"/{data/chalkboard,workspace/{problems,cases}/{double,halves}} && cd "$work/workspace"
cp "$here/host.key" "$work/data/chalkboard/"

signature='signature: {function: twice, params: [{name: n, type: int}], returns: int}'
printf '%s\n' 'title: Double' "$signature" >problems/double/problem.yaml
printf '%s\n' 'title: Halves' "$signature" 'groups:' '- {name: ., keep_going: true, accept: always}' \
	'- {name: low, combine: pass-fail, max: 70}' '- {name: high, combine: pass-fail, max: 30}' >problems/halves/problem.yaml
printf '%s\n' '- {name: low/1, input: 2, output: 4, sample: true}' '- {name: high/1, input: 3, output: 6}' | tee cases/{double,halves}/all.yaml >/dev/null
printf '%s\n' 'Return twice n.' 'Example 1:' 'Input: n = 2' 'Output: 4' 'Constraints:' '0 <= n <= 30' \
	'class Solution:' '    def twice(self, n: int) -> int:' >page.txt
"$binary" new unanswered page.txt >/dev/null

host() {
	"$binary" host --port 0 --format json --lang c --database "$database" "$@" >"$work/links" 2>"$work/log" &
	server=$!
	until grep -qs Ctrl-C "$work/log" && [[ -s $work/links ]]; do kill -0 $server && sleep 0.1; done
}
stop() { kill $server && { wait $server || true; } && server= && rm "$work/links" "$work/log"; }
submit() { # GUEST PROBLEM EXPRESSION
	local url && url=$(jq -r ".guests[$1].url" "$work/links")
	curl -fsS -m "${patience:-120}" -H "Authorization: Bearer ${url#*token=}" "${url%%/\?*}/api/v1/problems/$2/submit" \
		-d "{\"language\": \"c\", \"source\": \"int twice(int n) { return $3; }\"}" >/dev/null
}

host --problem double,halves,unanswered --guest ana --guest ben
submit 0 double 'n + n'
submit 0 halves 4
submit 0 unanswered 4
stop
# With no worker, this one is still in the queue when the server stops.
host --jobs 0
patience=2 submit 1 double 'n << 1' 2>/dev/null || true
stop
pg_dump --inserts --no-owner "$database" | grep -v '^\\' | gzip -9n >"$here/postgres.sql.gz"
