def generate(r, size):
    prices = r.ints(r.int(1, min(size, 100000)), 0, r.choice([2, 9, 30, 10000]))
    if r.chance(0.15):
        prices = sorted(prices, reverse = True)
    return [prices]

# A noisy decline: the best trade is short, and new lows keep coming.
def worst(r, size):
    return [[9000 - 9000 * i // size + x for i, x in enumerate(r.ints(size, 0, 1000))]]

def falling(r, size):
    return [[10000 - 10000 * i // size for i in range(size)]]

def rising(r, size):
    return [[10000 * i // size for i in range(size)]]

def far_apart(r, size):
    return [[0] + r.ints(size - 2, 1, 9999) + [10000]]
