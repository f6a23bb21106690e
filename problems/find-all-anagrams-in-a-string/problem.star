LETTERS = "abcdefghijklmnopqrstuvwxyz"

def spell(counts):
    return "".join([chr(97 + letter) * count for letter, count in counts])

def scramble(r, word):
    return "".join(r.shuffle(list(word.elems())))

# Two words of one length, at most 100, that are not anagrams but agree under a weak hash.
def twins(r):
    kind = r.choice(["polynomial", "polynomial", "polynomial", "powers", "product", "overflow", "digits"])
    at = r.int(0, 23)
    if kind == "polynomial":
        # The tallies differ by (x - 1)(x - base), read from either end.
        base = r.choice([31, 31, 31, 31, 31, 31, 2, 10, 16, 26, 33, 37])
        low, high = r.choice([(1, base), (base, 1)])
        a, b = spell([(at, low), (at + 2, high)]), spell([(at + 1, base + 1)])
    elif kind == "powers":
        # Equal sums, sums of squares and sums of cubes. Doubling each letter makes XOR zero.
        shift = r.int(0, 14)
        a, b = [spell([(shift + x, 2) for x in side]) for side in ([0, 4, 7, 11], [1, 2, 9, 10])]
    elif kind == "product":
        # Equal products of the character codes, or of the places in the alphabet, counted from 1 or 0.
        a, b = r.choice([("bx", "ip"), ("cx", "ln"), ("bxlnln", "ipcxln"), ("aff", "bbi"), ("bgg", "ccj")])
        a, b = a * 2, b * 2
    elif kind == "overflow":
        # 64 even factors make a product zero in 64 bits: a stands for the prime 2, and b's code is even.
        zeros = r.choice(["a", "b"]) * 64
        a, b = zeros + "cf", zeros + "de"
    else:
        # Counts that read alike when they are joined without a separator.
        a, b = spell([(at, 1), (at + 1, 11)]), spell([(at, 11), (at + 1, 1)])
    # Often the two also have the same set of letters.
    shared = "".join(sorted(set((a + b).elems()))) if kind != "digits" and r.chance(0.5) else ""
    return r.shuffle([scramble(r, a + shared), scramble(r, b + shared)])

def collision(r, size):
    a, b = twins(r)
    return [b + r.string(r.int(0, 2), LETTERS) + r.choice(["", scramble(r, a)]), a]

def few_letters(r, size):
    alphabet = r.choice(["az", "abc", "xyz"])
    return [r.string(r.int(1, size), alphabet), r.string(r.int(1, 5), alphabet)]

# Every window matches.
def worst(r, size):
    p = r.string(size // 2, LETTERS)
    return [(p * 3)[:size], scramble(r, p)]
