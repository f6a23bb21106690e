# The cells of `low` get the least heights.
def terrain(r, n, low):
    rest = [i for i in range(n * n) if i not in low]
    heights = [0] * (n * n)
    for height, i in enumerate(r.shuffle(list(low)) + r.shuffle(rest)):
        heights[i] = height
    return [[heights[y * n:(y + 1) * n] for y in range(n)]]

# A high corner settles the answer by itself, so most grids have low ones.
def generate(r, size):
    n = r.int(max(1, min(size, 50) - 3), min(size, 50))
    return terrain(r, n, set([0, n * n - 1] if r.chance(0.6) else []))

def rough(r, size):
    return terrain(r, size, set([0, size * size - 1]))

# A low channel that runs to and fro, along the rows or along the columns.
def winding(r, size):
    channel = [(y, x) for y in range(size) for x in range(size) if y % 2 == 0 or x == (size - 1 if y % 4 == 1 else 0)]
    turned = r.chance(0.5)
    return terrain(r, size, set([x * size + y if turned else y * size + x for y, x in channel] + [size * size - 1]))

# The goal is the highest cell, so every other is explored first.
def worst(r, size):
    return terrain(r, size, set(range(size * size - 1)))
