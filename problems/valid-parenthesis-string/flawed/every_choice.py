class Solution:
    def checkValidString(self, s: str) -> bool:
        changes = {"(": [1], ")": [-1], "*": [-1, 0, 1]}

        def balances(i: int, depth: int) -> bool:
            if depth < 0 or i == len(s):
                return depth == 0
            return any(balances(i + 1, depth + change) for change in changes[s[i]])

        return balances(0, 0)
