def number(r, length):
    return "1" + r.string(length - 1, r.choice(["01", "01", "01111", "00001"]))

def generate(r, size):
    return [number(r, length) if r.chance(0.95) else "0" for length in r.ints(2, 1, min(size, 10000))]

# The carry runs the whole way.
def worst(r, size):
    return ["1" * size, number(r, size)[:-1] + "1"]
