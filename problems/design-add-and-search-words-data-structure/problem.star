LETTERS = "abcdefghijklmnopqrstuvwxyz"

def script(names, words):
    return [["WordDictionary"] + names, [[]] + [[word] for word in words]]

def dotted(r, word):
    for i in r.ints(r.int(0, 2), 0, len(word) - 1):
        word = word[:i] + "." + word[i + 1:]
    return word

# Many words are an earlier word as it was, cut short or extended.
def related(r, n, alphabet, longest):
    names, words, added = [], [], []
    for how in r.ints(n, 0, 5):
        if how < 2 or not added:
            word = r.string(r.int(1, longest), alphabet)
        else:
            word = added[r.int(0, len(added) - 1)]
            if how == 2:
                word = word[:max(1, len(word) - 1)]
            elif how == 3:
                word = (word + r.string(1, alphabet))[:25]
        if r.chance(0.4 if added else 0.9):
            names.append("addWord")
            added.append(word)
        else:
            names.append("search")
            word = dotted(r, word)
        words.append(word)
    return script(names, words)

def generate(r, size):
    most = min(size, 10000)
    return related(r, r.int((most + 1) // 2, most), r.choice(["ab", "az", "abc", LETTERS]), r.choice([2, 3, 4]))

def long_words(r, size):
    return related(r, size, LETTERS, 25)

# Many words of one length, then patterns that mostly fail, so that a scan seldom stops early.
def worst(r, size):
    k = size // 2
    words = [r.string(8, LETTERS[:25]) for _ in range(k)]
    asked = [word[:3] + "." + word[4:6] + "." + r.choice([word[7], "z", "z"]) for word in words[:size - 1 - k]]
    return script(["addWord"] * k + ["search"] * len(asked), words + asked)

# Leading dots, where the trie branches most.
def wide(r, size):
    words = [r.string(5, LETTERS) for _ in range(size)]
    asked = [".." + r.string(3, LETTERS) for _ in range(size // 10)]
    return script(["addWord"] * size + ["search"] * len(asked), words + asked)
