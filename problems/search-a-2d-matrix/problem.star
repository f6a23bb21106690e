def generate(r, size):
    m, n = r.ints(2, 1, min(size, 100))
    least = r.choice([0, 1])
    most = 3 if m * n < 3000 else 1
    value = r.choice([-10000, -m * n // 2, 10000 - m * n * most])
    matrix = []
    for _ in range(m):
        row = []
        for column in range(n):
            value += r.int(least if column else 1, most)
            row.append(value)
        matrix.append(row)
    row = r.choice(matrix)
    target = r.choice([row[0], row[-1], r.choice(row)]) + r.choice([0, 0, -1, 1, -1, 1])
    return [matrix, max(-10000, min(target, 10000))]

# About `size` even values in a square, and an odd target far in.
def worst(r, size):
    side = int(math.sqrt(size))
    matrix = [[2 * (y * side + x) - 10000 for x in range(side)] for y in range(side)]
    return [matrix, matrix[2 * side // 3][side // 3] + 1]
