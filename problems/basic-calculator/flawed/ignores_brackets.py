import re


class Solution:
    def calculate(self, s: str) -> int:
        flat = re.sub("[() ]", "", s).replace("--", "+")
        return sum(map(int, re.findall("-?[0-9]+", flat)))
