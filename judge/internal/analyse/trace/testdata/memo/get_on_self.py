class Solution:
    def __init__(self):
        self.known = {}

    def climbStairs(self, n):
        found = self.known.get(f"n={n}")
        if found is not None:
            return int(found)
        total = 1 if n <= 1 else self.climbStairs(n - 1) + self.climbStairs(n - 2)
        self.known[f"n={n}"] = str(total)
        return total
