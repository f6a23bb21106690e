from graphlib import CycleError, TopologicalSorter


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, set[str]] = {letter: set() for letter in "".join(words)}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].add(a)
                    break
        try:
            return "".join(TopologicalSorter(earlier).static_order())
        except CycleError:
            return ""
