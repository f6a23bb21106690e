class Solution:
    def divisorGame(self, n: int) -> bool:
        # Works back from the end: whatever can move to a losing number wins.
        # x divides low + x exactly when it divides low.
        winning: set[int] = set()
        for low in range(1, n):
            if low not in winning:
                winning.update(low + x for x in range(1, low + 1) if low % x == 0)
        return n in winning
