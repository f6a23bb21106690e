LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

def generate(r, size):
    letters = r.choice(["ab", "abc", "aAb"])
    s = r.string(r.int(1, min(size, 33)), letters)
    return [s, r.string(r.int(1, len(s) // 3 + 1), letters)]

def worst(r, size):
    s = r.string(size, LETTERS)
    return [s, s[0] + "".join([c for c in s[1:].elems() if r.chance(0.9)])]

# About a billion ways.
def short_word(r, size):
    return [r.string(size, "abcdef"), r.string(5, "abcdef")]

# More ways than 10^9 + 7, which people divide by from habit.
def past_modulus(r, size):
    return ["a" * 33, "a" * r.int(15, 18)]
