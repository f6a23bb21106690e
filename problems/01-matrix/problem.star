# Few zeros, so that the distances are long.
def generate(r, size):
    rows, columns = r.int(1, min(size, 100)), r.int(1, min(size, 100))
    mat = [[1] * columns for _ in range(rows)]
    for _ in range(r.int(1, 4)):
        mat[r.int(0, rows - 1)][r.int(0, columns - 1)] = 0
    return [mat]

def worst(r, size):
    mat = [[1] * size for _ in range(size)]
    mat[-1][0] = 0
    return [mat]

def one_row(r, size):
    return [[[1] * (size - 1) + [0]]]

def one_column(r, size):
    return [[[0]] + [[1]] * (size - 1)]

def half_zeros(r, size):
    return [[[0 if 2 * y < size else 1] * size for y in range(size)]]
