import re


class Solution:
    def calculate(self, s: str) -> int:
        def flat(text: str) -> str:
            text = text.replace("--", "+").replace("+-", "-")
            return str(sum(map(int, re.findall("-?[0-9]+", text))))

        s = "(" + s.replace(" ", "") + ")"
        while "(" in s:
            s = re.sub(r"\(([^()]*)\)", lambda found: flat(found[1]), s)
        return int(s)
