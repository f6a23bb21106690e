def generate(r, size):
    n = r.int(1, min(size, 10000))
    span = min(r.choice([n + 1, 3 * n, 6 * n, 10000]), 10000)
    longest = r.choice([1, 3, 6, span // 2])
    base = r.choice([0, 0, 0, 10000 - span])
    return [[[base + x, base + min(x + r.int(0, longest), span)] for x in r.ints(n, 0, span)]]

# Lone points first, then a chain whose links all have to be merged.
def worst(r, size):
    half = size // 2
    points = [[i, i] for i in range(half)]
    chain = [[i, i + 1] for i in range(half, size)]
    return [r.shuffle(points) + r.shuffle(chain)]

def scattered(r, size):
    return [[[x, x + r.int(0, 3)] for x in r.ints(size, 0, 9997)]]

def falling_points(r, size):
    return [[[i, i] for i in range(size, 0, -1)]]

def identical(r, size):
    return [[[0, 10000] for _ in range(size)]]
