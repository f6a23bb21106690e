class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        owned: dict[str, set[str]] = {}
        for name, *listed in accounts:
            owned.setdefault(name, set()).update(listed)
        return [[name, *sorted(known)] for name, known in owned.items()]
