def generate(r, size):
    n = r.int(1, min(size, 100000))
    lo, hi = r.choice([(0, 2), (-4, 4), (-9, -1), (-30, 30), (-10000, 10000)])
    return [r.ints(n, lo, hi), r.int(1, n)]

def worst(r, size):
    return [r.ints(size, -10000, 10000), size - size // 8]

# These three defeat a quickselect with a fixed pivot or a two-way partition.
def rising(r, size):
    return [[20000 * i // size - 10000 for i in range(size)], size]

def falling(r, size):
    return [[10000 - 20000 * i // size for i in range(size)], size // 2]

def mostly_equal(r, size):
    return [[5, 4, 3, 2] + [1] * (size - 8) + [-2, -3, -4, -5], size // 2]
