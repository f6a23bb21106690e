#!/usr/bin/env bash
# make.sh JUDGE: has a judge built from commit b3009eb write workspace.txtar, the two databases and host.key.
# They stand for what users have on disk, so today's judge must never write them. Needs curl, jq and sqlite3.
set -euo pipefail
binary=$(realpath "$1") here=$(cd "$(dirname "$0")" && pwd) work=$(realpath "$(mktemp -d)")
server=
trap '[[ -z $server ]] || kill $server; rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache TZ=UTC
judge() { "$binary" "$@" >/dev/null; }
mkdir "$work/workspace" && cd "$work/workspace"
awk '/^-- .* --$/ { file = $2; system("mkdir -p $(dirname " file ")"); next } file { print >file }' "$here/given.txtar"

# Pasted problems. One sentence becomes a rule and one stays unread, and one doubted case is confirmed.
judge new best-of-first brought/page.txt --reference brought/best.c
judge cases best-of-first --constraint 'nums[0] != 7' --for 1
judge submit brought/first.c --problem best-of-first
doubted=$("$binary" run solutions/best-of-first/first.c --format json | jq -r '.results[0].doubts[0].name')
judge cases best-of-first --confirm "$doubted"
judge new name-a-divisor brought/any.txt --reference brought/one.c
judge new unanswered brought/page.txt

# An import. One of its problems gets its cases, and the other still awaits them.
find brought/repository -type f -exec touch -t 202403011200 {} +
judge import brought/repository
judge run solutions/add-a-dozen/solution.c
judge plan brought/autumn.yaml --by 2099-01-01

host() {
	"$binary" host --port 0 --format json --lang c "$@" >"$work/links" 2>"$work/log" &
	server=$!
	until grep -q Ctrl-C "$work/log" && [[ -s $work/links ]]; do kill -0 $server && sleep 0.1; done
	jq -r '"host \(.url)", (.guests[] | "\(.name) \(.url)")' "$work/links" >"$work/urls"
}
stop() { kill $server && { wait $server || true; } && server= && rm "$work/links" "$work/log"; }
call() { # WHO METHOD ROUTE [BODY]
	local url && url=$(sed -n "s/^$1 //p" "$work/urls")
	curl -fsS -m "${patience:-120}" -X "$2" -H "Authorization: Bearer ${url#*token=}" -d "${4:-{\}}" "${url%%/\?*}/api/v1$3"
}
submit() { call "$1" POST /problems/double/submit "{\"language\": \"c\", \"source\": \"int twice(int n) { return $2; }\"}" >/dev/null; }

# Two rooms in one database. The first has a clock.
host --room interview --problem double --guest dee --minutes 45
call dee POST /problems/double/clock >/dev/null
submit dee 'n + n'
call host POST /room/guests/2/time '{"minutes": 5}' >/dev/null
stop

host --room class --problem double --problem add-a-dozen --guest ana --guest ben --guest cy
submit ana 'n * n'
submit ana '2 * n'
call host GET /room/guests/4/submissions/1 >/dev/null
call ana PUT /problems/double/solutions/c '{"source": "// a draft, é\n", "base": ""}' >/dev/null
call ana POST /problems/double/solutions/c/keep '{"source": "// given up\n"}' >/dev/null
submit ben '4'
sed 's/ .*token=/ /' "$work/urls" >tokens.txt
call host DELETE /room/guests/5/link >/dev/null
stop
# With no worker, this one is still in the queue when the server stops.
host --room class --jobs 0
patience=2 submit cy 'n << 1' 2>/dev/null || true
stop

# The history names the plan by its whole path. The tests put their own workspace there.
history=$work/data/chalkboard/history.db
sqlite3 "$history" "UPDATE settings SET value = replace(value, '$PWD', '@WORKSPACE@'); VACUUM"
sqlite3 .chalkboard/host/host.db VACUUM
gzip -9n <"$history" >"$here/history.db.gz"
gzip -9n <.chalkboard/host/host.db >"$here/host.db.gz"
cat "$work/data/chalkboard/host.key" >"$here/host.key"
rm .chalkboard/host/host.db*
{
	echo "Written by make.sh with the released judge. Do not edit."
	find . -type f | cut -c3- | LC_ALL=C sort | while read -r file; do echo "-- $file --" && cat "$file"; done
} >"$here/workspace.txtar"
if gzip -dcf "$here"/*.gz "$here/workspace.txtar" | grep -aF "$work"; then
	echo "a stored file names this machine's folder" && exit 1
fi
