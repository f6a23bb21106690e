from itertools import product


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways = ("".join(a + b for a, b in zip(s, (*gaps, ""))).split() for gaps in product(("", " "), repeat=len(s) - 1))
        return [way for way in ways if all(piece == piece[::-1] for piece in way)]
