class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        # The mover's lead from each of the next three places.
        ahead = [0, 0, 0]
        for i in reversed(range(len(stoneValue))):
            taken = 0
            leads = []
            for k, value in enumerate(stoneValue[i : i + 3]):
                taken += value
                leads.append(taken - ahead[k])
            ahead = [max(leads), ahead[0], ahead[1]]
        if ahead[0] > 0:
            return "Alice"
        return "Bob" if ahead[0] < 0 else "Tie"
