class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            for end in range(i + 1, min(i + 3, n) + 1):
                lead[i] = max(lead[i], sum(stoneValue[i:end]) - lead[end])
        if lead[0] > 0:
            return "Alice"
        return "Bob" if lead[0] < 0 else "Tie"
