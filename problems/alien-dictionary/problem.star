LETTERS = "abcdefghijklmnopqrstuvwxyz"

def check(args, got, expected):
    words = args[0]
    if not expected:
        return "gives an alphabet, but none fits, so the answer is the empty string" if got else None
    if not got:
        return "gives no alphabet, but there is one"
    letters = set("".join(words).elems())
    place = {}
    for letter in got.codepoints():
        if letter not in letters:
            return "lists %r, which is in no word" % letter
        if letter in place:
            return "lists %r twice" % letter
        place[letter] = len(place)
    for letter in letters:
        if letter not in place:
            return "leaves out %r" % letter
    for a, b in zip(words, words[1:]):
        if [place[c] for c in a.elems()] > [place[c] for c in b.elems()]:
            return "would put %r before %r" % (b, a)
    return None

def arranged(words, alphabet):
    return sorted(words, key = lambda word: [alphabet.index(c) for c in word.elems()])

# Sorted by a hidden alphabet, and then sometimes disturbed.
def generate(r, size):
    n = r.int(1, min(size, 100))
    alphabet = "".join(r.shuffle(list(LETTERS.elems()))[:r.int(2, min(26, 2 + size // 2))])
    words = arranged([r.string(r.int(1, 4), alphabet) for _ in range(n)], alphabet)
    if r.chance(0.4):
        i, j = r.int(0, n - 1), r.int(0, n - 1)
        words[i], words[j] = words[j], words[i]
    return [words]

# Long words that differ only at their ends, and settle the place of every letter.
def worst(r, size):
    alphabet = "".join(r.shuffle(list(LETTERS.elems())))
    stem = r.string(98, alphabet)
    return [[stem + alphabet[i // 26] + alphabet[i % 26] for i in range(min(size, 100))]]
