class Solution:
    def checkValidString(self, s: str) -> bool:
        # The range of how many brackets could be open.
        fewest, most = 0, 0
        for symbol in s:
            fewest = fewest + 1 if symbol == "(" else max(fewest - 1, 0)
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
        return fewest == 0
