def few_letters(r, size):
    alphabet = r.choice(["az", "abc", "wxyz"])
    n = r.int(1, size)
    return [r.string(n, alphabet), r.string(r.int(n, 2 * n), alphabet)]

def worst(r, size):
    note = r.string(size, "abcdefghijklmnopqrstuvwxyz")
    return [note, "".join(sorted(note.elems()))]

def one_short(r, size):
    note, magazine = worst(r, size - 1)
    return [note + "z", magazine + "y"]
