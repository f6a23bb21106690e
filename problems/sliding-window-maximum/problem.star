def generate(r, size):
    n = r.int(1, min(size, 100000))
    lo, hi = r.choice([(0, 2), (-3, 3), (-9, -1), (-20, 20), (-10000, 10000)])
    nums = r.ints(n, lo, hi)
    if r.chance(0.15):
        nums = sorted(nums, reverse = True)
    return [nums, r.int(1, r.choice([n, min(n, 4)]))]

# Falling values, so the maximum keeps leaving a window of half the array.
def worst(r, size):
    return [[10000 - 20000 * i // size for i in range(size)], (size + 1) // 2]

def rising(r, size):
    return [[20000 * i // size - 10000 for i in range(size)], size // 2]

def narrow(r, size):
    return [r.ints(size, -10000, 10000), 50]

def level(r, size):
    return [[-10000] * size, size // 2]

def whole(r, size):
    return [r.ints(size, -10000, 10000), size]
