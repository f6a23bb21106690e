# Mostly fresh oranges and few rotten ones, so that the rot has far to go.
def generate(r, size):
    rows, columns = r.int(1, min(size, 10)), r.int(1, min(size, 10))
    empty = r.choice([0.05, 0.2, 0.3])
    grid = [[0 if r.chance(empty) else 1 for _ in range(columns)] for _ in range(rows)]
    for _ in range(r.int(1, 3)):
        grid[r.int(0, rows - 1)][r.int(0, columns - 1)] = 2
    return [grid]

# One winding corridor.
def worst(r, size):
    gap = [0] * (size - 1)
    grid = [list([[1] * size, gap + [1], [1] * size, [1] + gap][y % 4]) for y in range(size)]
    grid[0][0] = 2
    return [grid]
