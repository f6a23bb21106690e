def sentence(r, words, n):
    s = ""
    while len(s) < n:
        s += r.choice(words)
    return s[:300]

def generate(r, size):
    letters = r.choice(["ab", "abc"])
    words = list(set([r.string(r.int(r.choice([1, 2, 2]), 4), letters) for _ in range(r.int(1, 6))]))
    s = sentence(r, words, r.int(1, min(size, 300)))
    if r.chance(0.5):
        i = r.int(0, len(s) - 1)
        s = s[:i] + r.string(r.int(1, 2), letters) + s[i + 1:]
    return [s[:300], words]

# Countless splits lead up to a letter that no word can cover.
def worst(r, size):
    half = size // 2
    return ["a" * half + "b" + "a" * (size - half - 1), ["a" * k for k in range(1, 20)] + ["bb"]]

def many_words(r, size):
    words = list(set([r.string(r.int(5, 20), "abcd") for _ in range(1000)]))
    return [sentence(r, words, size - 19), words]
