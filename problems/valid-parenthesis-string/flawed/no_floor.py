class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest, most = 0, 0
        for symbol in s:
            fewest += 1 if symbol == "(" else -1
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
        return fewest <= 0
