KEPT = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
MARKS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

def generate(r, size):
    alphabet = r.choice(["aAzZ", "0Pp9Yy", "019", KEPT])
    half = r.string(r.int(1, max(1, size // 2)), alphabet)
    kept = list((half + r.string(r.int(0, 1), alphabet) + half[::-1]).elems())
    if r.chance(0.5):
        kept[r.int(0, len(kept) - 1)] = r.string(1, alphabet)
    marks = r.choice([MARKS, "/:@[`{_ "])
    text = ""
    for c in kept + [""]:
        text += r.string(r.choice([0, 0, 0, 1, 2]), marks) + r.choice([c.lower(), c.upper()])
    return [text]

def worst(r, size):
    half = r.string(size // 2, KEPT + " ,.")
    return [half + half[::-1].upper()]

def wrong_middle(r, size):
    half = r.string(size // 2 - 1, KEPT)
    return [half + "ab" + half[::-1]]

def only_marks(r, size):
    return [r.string(size, MARKS)]
