PRINTABLE = "".join([chr(code) for code in range(32, 127)])

def generate(r, size):
    alphabet = r.choice(["ab", "abc", "abcd", "abcdefgh", "aA 1!", PRINTABLE])
    top = min(size, 50000)
    return [r.string(max(r.int(0, top), r.int(0, top)), alphabet)]

# Every window is as long as it can be, yet one short of the whole alphabet.
def worst(r, size):
    cycle = "".join(r.shuffle(list(PRINTABLE.elems()))[1:])
    return [(cycle * (size // len(cycle) + 1))[:size]]

def noise(r, size):
    return [r.string(size, PRINTABLE)]

def best_last(r, size):
    return [r.string(size - len(PRINTABLE), PRINTABLE) + PRINTABLE]

def one_letter(r, size):
    return ["z" * size]
