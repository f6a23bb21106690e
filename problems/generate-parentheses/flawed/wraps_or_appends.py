class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = {""}
        for _ in range(n):
            texts = {longer for text in texts for longer in (f"({text})", f"(){text}", f"{text}()")}
        return list(texts)
