// Finds problems by what a learner types, the best match first.
import type { Standing } from "./types";

/** The tags that a short or informal name stands for. A problem's technique is a spoiler, so bfs can only lead to where it is used. */
const topicsByName = new Map(
  Object.entries({
    dp: "dynamic-programming",
    memo: "dynamic-programming",
    memoization: "dynamic-programming",
    memoisation: "dynamic-programming",
    bfs: "breadth-first-search graph tree",
    dfs: "depth-first-search graph tree backtracking",
    bst: "binary-search-tree tree",
    dsu: "union-find graph",
    uf: "union-find graph",
    dijkstra: "shortest-path graph",
    mst: "minimum-spanning-tree graph",
    topo: "topological-sort graph",
    pq: "priority-queue heap",
    hashmap: "hash-table hashing",
    hashset: "hash-table hashing",
    dict: "hash-table hashing",
    ll: "linked-list",
    bitmask: "bit-manipulation",
    bitwise: "bit-manipulation",
    grid: "matrix",
  }).map(([name, tags]) => [name, tags.split(" ")]),
);

const longNames: [RegExp, string][] = [
  [/\bbreadth first( search)?\b/, "bfs"],
  [/\bdepth first( search)?\b/, "dfs"],
  [/\bunion find\b/, "dsu"],
  [/\btopological sort\b/, "topo"],
  [/\bpriority queue\b/, "pq"],
  [/\bhash (map|table|set)\b/, "hashmap"],
];

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Lower is better, and -1 is no match. */
function rank(p: Standing, query: string, terms: string[]): number {
  const [title, slug, tags] = [plain(p.title), plain(p.slug), plain(p.tags.join(" "))];
  const named = (term: string): boolean => Boolean(topicsByName.get(term)?.some((tag) => p.tags.includes(tag)));
  // "ll" and "bst" lie inside many words, where they mean nothing.
  const within = (text: string, term: string): boolean =>
    topicsByName.has(term) ? ` ${text}`.includes(` ${term}`) : text.includes(term);
  return [
    title === query || slug === query,
    title.startsWith(query),
    ` ${title}`.includes(` ${query}`),
    terms.every((term) => ` ${title}`.includes(` ${term}`)),
    terms.every((term) => within(`${title} ${slug}`, term)),
    terms.every((term) => named(term) || within(`${title} ${slug} ${tags}`, term)),
  ].indexOf(true);
}

export function ranked(problems: Standing[], typed: string): Standing[] {
  const query = plain(typed);
  if (!query) return problems;
  const terms = longNames.reduce((text, [long, short]) => text.replace(long, short), query).split(" ");
  return problems
    .map((p) => ({ p, rank: rank(p, query, terms) }))
    .filter((found) => found.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map((found) => found.p);
}
