def generate(r, size):
    target = r.ints(3, 2, 6)
    return [[[x + r.choice([-1, -1, 0, 0, 0, 1]) for x in target] for _ in range(r.int(1, min(size, 100000)))], target]

# Only the last triplet supplies the third value.
def worst(r, size):
    return [[r.ints(3, 1, 999) for _ in range(size - 1)] + [[1, 1, 1000]], [900, 900, 1000]]
