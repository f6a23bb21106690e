# The size is a number of bits.
def generate(r, size):
    return [r.int(1, (1 << min(size, 31)) - 1)]

def worst(r, size):
    return [(1 << min(size, 31)) - 1]

# A few ones among zeros, or a few zeros among ones.
def few_bits(r, size):
    n = sum([1 << bit for bit in r.distinct(r.int(1, 4), 0, 30)])
    return [r.choice([n, 2147483647 - n])]
