# A pattern, and a string that it matches or nearly matches.
def generate(r, size):
    s, p = "", ""
    for _ in range(r.int(1, min(size, 13))):
        item, starred = r.string(1, "aabbc."), r.chance(0.45)
        if len(p) > 18:
            break
        p += item + ("*" if starred else "")
        s += r.string(r.int(0, 3) if starred else 1, "abc" if item == "." else item)
    if r.chance(0.7):
        i = r.int(0, len(s))
        s = s[:i] + r.string(r.int(0, 2), "abc") + s[i + r.int(0, 1):]
    return [s[:20] or "a", p]

# The stars can share the letters out in millions of ways, and none matches.
def worst(r, size):
    n = min(size, 20)
    return ["a" * (n - 1) + "z", "".join([r.choice(["a*", "a*", ".*"]) for _ in range((n - 1) // 2)]) + "b"]
