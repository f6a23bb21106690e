LETTERS = "abcdefghijklmnopqrstuvwxyz"

def generate(r, size):
    alphabet = r.choice(["ab", "abc", "abcd", "xyz", LETTERS])
    longest = r.choice([2, 3, 5, min(size, 100)])
    words = []
    for _ in range(r.int(1, min(size, 10000))):
        if words and r.chance(0.35):
            words.append("".join(r.shuffle(list(r.choice(words).elems()))))
        else:
            words.append(r.string(r.int(0, longest), alphabet))
    return [words]

# The longest words, each in a group of its own.
def worst(r, size):
    return [[r.string(100, LETTERS) for _ in range(size)]]

def one_group(r, size):
    word = r.string(100, LETTERS)
    return [[word[cut:] + word[:cut] for cut in r.ints(size, 0, 99)]]

def short_words(r, size):
    return [[r.string(length, "abcdwxyz") for length in r.ints(size, 0, 6)]]

def all_empty(r, size):
    return [[""] * size]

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

def collisions(r, size):
    words = []
    for _ in range(size):
        words += twins(r)
    return [r.shuffle(words + [scramble(r, words[0])])]
