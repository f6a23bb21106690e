def generate(r, size):
    return [[r.choice([0, 0, 1, 1, 2, 2, 3, 4]) for _ in range(r.int(1, min(size, 10000)))]]

# Every route ends on the zero just before the goal.
def worst(r, size):
    return [[min(left, 200) for left in range(size - 2, -1, -1)] + [0]]

# Only the first jump clears the zeros, and it may fall one short.
def one_leap(r, size):
    return [[size - r.choice([1, 1, 2])] + [0] * (size - 1)]
