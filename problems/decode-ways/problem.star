def generate(r, size):
    if r.chance(0.25):
        return [r.string(r.int(1, min(size, 40)), "0111222367")]
    return message(r, r.int(1, min(size, 100)))

# At most 30 pairs of digits can be read two ways, so no part of the count overflows.
def message(r, size):
    s, pairs = "", 0
    while len(s) < size:
        digit = r.string(1, "111222345679" if pairs < 30 else "3456789")
        s += digit
        if digit in "12":
            pairs += 1
            if len(s) < size and r.chance(0.2):
                s += "0"
    return [s]

def worst(r, size):
    return [("1" * 44 + "7" * size)[:size]]
