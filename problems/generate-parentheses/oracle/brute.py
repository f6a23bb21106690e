class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = {""}
        for _ in range(n):
            texts = {text[:i] + "()" + text[i:] for text in texts for i in range(len(text) + 1)}
        return list(texts)
