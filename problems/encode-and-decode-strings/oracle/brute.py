class Solution:
    def encode(self, strs: list[str]) -> str:
        # No string holds a character beyond ASCII.
        return "\u0101".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("\u0101")
