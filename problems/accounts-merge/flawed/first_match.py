class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        owners: list[tuple[str, set[str]]] = []
        for name, *listed in accounts:
            for _, known in owners:
                if known.intersection(listed):
                    known.update(listed)
                    break
            else:
                owners.append((name, set(listed)))
        return [[name, *sorted(known)] for name, known in owners]
