from itertools import combinations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        # Close the rules under transitivity, rank letters by how many precede them, and test the result.
        letters = sorted(set("".join(words)))
        rules = {rule for u, v in combinations(words, 2) for rule in [(a, b) for a, b in zip(u, v) if a != b][:1]}
        for via in letters:
            rules |= {(a, b) for a in letters for b in letters if (a, via) in rules and (via, b) in rules}
        order = "".join(sorted(letters, key=lambda b: sum((a, b) in rules for a in letters)))
        return order if words == sorted(words, key=lambda word: [order.index(c) for c in word]) else ""
