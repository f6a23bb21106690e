def generate(r, size):
    lo, hi = r.choice([(-1, 1), (-3, 3), (-3, 0), (-9, 4), (0, 4), (-1000, 1000), (-1000, 0)])
    return [r.ints(r.int(1, min(size, 50000)), lo, hi)]

def all_lowest(r, size):
    return [[-1000] * size]

def all_highest(r, size):
    return [[1000] * size]

def all_zero(r, size):
    return [[0] * size]
