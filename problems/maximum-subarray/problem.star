def generate(r, size):
    lo, hi = r.choice([(-3, 3), (-9, 9), (-9, 9), (-9, -1), (-5, 0), (-2, 9), (-10000, 10000)])
    return [r.ints(r.int(1, min(size, 100000)), lo, hi)]

def all_highest(r, size):
    return [[10000] * size]

def all_negative(r, size):
    return [r.ints(size, -10000, -2)]

# The best stretch crosses a long dip.
def two_hills(r, size):
    k = size // 5
    nums = r.ints(k, -10000, 100) + r.ints(k, -100, 10000) + r.ints(k, -9000, 100)
    return [nums + r.ints(k, -100, 10000) + r.ints(size - 4 * k, -10000, 100)]
