title: Accounts Merge
difficulty: medium
minutes: 35
tags: [graph, hashing, string, sorting]
pattern: union-find
related: [number-of-connected-components-in-an-undirected-graph, redundant-connection, group-anagrams]
best: {time: O(E log E), space: O(E)}
hints:
  - Names prove nothing. Two accounts with no address in common may still be linked through a third.
  - You want the connected components of a graph. Remember, for each address, the first account that listed it.
  - When an address turns up again, unite the two accounts. Then file each address under the root of its account, and sort each group.

compare: any_order

signature:
  function: accountsMerge
  params:
    - {name: accounts, type: List<List<string>>, len: 1..1000, inner_len: 2..10}
  returns: List<List<string>>
  rules:
    - 1 <= len(accounts[i][j]) <= 30; Each name and address has 1 to 30 characters.
    - matches(accounts[i][0], "[A-Za-z]+"); A name consists of English letters.
    - matches(accounts[i][j+1], "[\pL\p{Nd}]+@[\pL\p{Nd}]+\.[\pL\p{Nd}]+"); An address has the form user@host.domain, each part made of letters and digits.

constraints:
  - {check: "names_agree(accounts)", text: Accounts that share an address have the same name.}

generate:
  - {size: 3, count: 70}
  - {size: 6, count: 160}
  - {size: 12, count: 20}
  - {size: 1000, count: 2}
  - {with: worst, size: 1000, count: 2}

growth: {size: len(accounts), range: 1..1000, time: n log n, memory: n}
steps: {best: 140000}

oracle_when: len(accounts) <= 100

solutions:
  flawed/by_name.py: {verdict: WA, why: Merges accounts that only share a name.}
  flawed/first_match.py: {verdict: WA, why: "Adds an account to the first group that it touches, though it may link several."}
  flawed/starts_over.go: {verdict: TLE, why: "Compares the accounts in pairs, and starts over after each merge."}
