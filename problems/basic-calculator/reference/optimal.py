class Solution:
    def calculate(self, s: str) -> int:
        outer: list[tuple[int, int]] = []
        total, sign, term = 0, 1, 0
        for c in s:
            if c.isdigit():
                term = term * 10 + int(c)
            elif c in "+-":
                total += sign * term
                sign, term = 1 if c == "+" else -1, 0
            elif c == "(":
                outer.append((total, sign))
                total, sign = 0, 1
            elif c == ")":
                # The whole bracket becomes a term of the sum around it.
                term = total + sign * term
                total, sign = outer.pop()
        return total + sign * term
