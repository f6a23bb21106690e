class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        at = 0
        while at < len(s):
            if s[at].isdigit() and s[at + 1 : at + 2] == "#":
                end = at + 2 + int(s[at])
                strs.append(s[at + 2 : end])
                at = end
            else:
                at += 1
        return strs
