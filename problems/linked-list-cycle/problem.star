def generate(r, size):
    n = r.int(0, min(size, 10000))
    top = r.choice([0, 2, 9, 100000])
    pos = r.int(0, n - 1) if n > 0 and r.chance(0.5) else -1
    return [r.ints(n, -top, top), pos]

# The longest loop that leaves out the head.
def worst(r, size):
    return [r.distinct(size, -100000, 100000), min(1, size - 1)]

def no_loop(r, size):
    return [r.ints(size, -100000, 100000), -1]

def last_loops(r, size):
    return [r.ints(size, -100000, 100000), size - 1]
