def scattered(r, size):
    n, top = r.int(2, size), r.choice([5, 9, 40])
    return [[r.ints(n, 0, top) for _ in range(r.int(2, size))]]

# One path winds through every cell.
def snake(r, size):
    return [[[i * size + (size - 1 - j if i % 2 else j) for j in range(size)] for i in range(size)]]

# Every move down or right rises, which makes exponentially many paths.
def worst(r, size):
    return [[[i + j for j in range(size)] for i in range(size)]]
