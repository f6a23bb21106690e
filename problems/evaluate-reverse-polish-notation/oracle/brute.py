from fractions import Fraction


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        token = tokens.pop()
        if token[-1].isdigit():
            return int(token)
        b = self.evalRPN(tokens)
        a = self.evalRPN(tokens)
        return int(Fraction(a, b)) if token == "/" else {"+": a + b, "-": a - b, "*": a * b}[token]
