def sprinkle(r, matrix, zeros):
    for _ in range(zeros):
        row = r.choice(matrix)
        row[r.int(0, len(row) - 1)] = 0
    return [matrix]

def few_zeros(r, size):
    m, n = r.int(2, size), r.int(2, size)
    return sprinkle(r, [[r.choice([-1, 1, 2, 3, 7]) for _ in range(n)] for _ in range(m)], r.int(1, 3))

def worst(r, size):
    return sprinkle(r, [r.ints(size, -2147483648, 2147483647) for _ in range(size)], size // 2)
