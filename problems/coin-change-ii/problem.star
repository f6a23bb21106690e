def generate(r, size):
    top = min(size, 100) + 3
    return [r.int(0, min(3 * size, 300)), r.distinct(r.int(1, min(size, 6)), 1, top)]

# As many coins as allowed, and large enough to keep the count small.
def worst(r, size):
    return [size, r.distinct(300, 900, 4000)]

# Nearly as many handfuls as the answer can hold.
def small_coins(r, size):
    return [size, r.shuffle([1, 2, r.int(3, 4), r.int(5, 7)])]

# More handfuls than 10^9 + 7, which people divide by from habit.
def past_modulus(r, size):
    return [size - r.int(0, 100), r.shuffle([1, 2, 3, 5, r.int(900, 1200)])]
