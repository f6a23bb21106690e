LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY"

def shortest_starts(s, t):
    needed = {}
    for c in t.elems():
        needed[c] = needed.get(c, 0) + 1
    missing, start, best, starts = len(t), 0, len(s), []
    for end, c in enumerate(s.elems()):
        needed[c] = needed.get(c, 0) - 1
        if needed[c] >= 0:
            missing -= 1
        while missing == 0:
            needed[s[start]] += 1
            if needed[s[start]] > 0:
                missing = 1
                if end - start < best:
                    best, starts = end - start, []
                if end - start == best:
                    starts.append(start)
            start += 1
    return starts

def generate(r, size):
    alphabet = r.choice(["ab", "aAb", "azAZ", "abcdef"])
    while True:
        s = r.string(r.int(1, min(size, 1000)), alphabet)
        t = scramble(r, s)[:r.int(1, 6)] if r.chance(0.85) else r.string(r.int(1, 4), alphabet)
        if len(shortest_starts(s, t)) <= 1:
            return [s, t]

def scramble(r, word):
    return "".join(r.shuffle(list(word.elems())))

# Only the second half of s is as short as t and holds the one Z.
def worst(r, size):
    s = r.string(size - 1, LETTERS) + "Z"
    return [s, scramble(r, s[size // 2:])]

def far_apart(r, size):
    return ["a" + r.string(size - 2, LETTERS[1:]) + "Z", "Zba"]

def absent(r, size):
    return [r.string(size, LETTERS), "abZ"]
