class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        owners: list[tuple[str, set[str]]] = []
        for name, *listed in accounts:
            joined = set(listed).union(*(known for _, known in owners if known.intersection(listed)))
            owners = [owner for owner in owners if not owner[1] & joined] + [(name, joined)]
        return [[name, *sorted(known)] for name, known in owners]
