LETTERS = "abcdefghijklmnopqrstuvwxyz"
METHODS = ["insert", "search", "startsWith"]

def script(names, words):
    return [["Trie"] + names, [[]] + [[word] for word in words]]

# Most words are an earlier word as it was, cut short or extended.
def related(r, n, alphabet, longest):
    names = [METHODS[i] for i in r.ints(n, 0, 2)]
    words, added = [], []
    for name, how, length in zip(names, r.ints(n, 0, 3), r.ints(n, 1, longest)):
        if how == 0 or not added:
            word = r.string(length, alphabet)
        else:
            word = added[r.int(0, len(added) - 1)]
            if how == 1:
                word = word[:length]
            elif how == 2:
                word += r.string(1, alphabet)
        words.append(word[:2000])
        if name == "insert":
            added.append(word)
    return script(names, words)

def generate(r, size):
    most = min(size, 29999)
    return related(r, r.int((most + 1) // 2, most), r.choice(["ab", "az", "abc", LETTERS]), r.choice([2, 3, 6]))

# Many words, then prefixes that none of them has, so that a scan never stops early.
def worst(r, size):
    k = size // 2
    words = [r.string(6, LETTERS[:25]) for _ in range(k)]
    absent = [word[:5] + "z" for word in words[:size - 1 - k]]
    return script(["insert"] * k + ["startsWith"] * len(absent), words + absent)

def mixed(r, size):
    return related(r, size - 1, LETTERS, 10)

def long_words(r, size):
    names, words = [], []
    for _ in range(size // 6):
        word = r.string(2000, LETTERS[:25])
        names += ["insert", "search", "search", "startsWith", "startsWith", "startsWith"]
        words += [word, word, word[:-1], word, word[:-1], word[:-1] + "z"]
    return script(names, words)
