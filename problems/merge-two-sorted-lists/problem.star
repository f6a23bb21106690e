def generate(r, size):
    top = r.choice([1, 4, 9, 100])
    return [sorted(r.ints(r.int(0, min(size, 50)), -top, top)) for _ in range(2)]

# The lists take turns, so neither runs out early.
def worst(r, size):
    values = sorted(r.distinct(2 * size, -100, 100))
    return [values[::2], values[1::2]]

def full(r, size):
    return [sorted(r.ints(size, -100, 100)) for _ in range(2)]
