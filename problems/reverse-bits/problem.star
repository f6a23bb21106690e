# The size is a number of bits, above the lowest.
def generate(r, size):
    return [2 * r.int(0, (1 << min(size, 30)) - 1)]

def worst(r, size):
    top = 1 << min(size, 30)
    return [2 * r.int(top // 2, top - 1)]

# A few ones among zeros, or a few zeros among ones.
def few_bits(r, size):
    n = sum([1 << bit for bit in r.distinct(r.int(1, 2), 1, 30)])
    return [r.choice([n, 2147483646 - n])]
