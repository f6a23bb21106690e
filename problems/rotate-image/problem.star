def generate(r, size):
    n = r.int(1, min(size, 20))
    lo, hi = r.choice([(0, 1), (-9, 9), (-9, 9), (-1000, 1000)])
    return [[r.ints(n, lo, hi) for _ in range(n)]]

def worst(r, size):
    cells = r.distinct(size * size, -1000, 1000)
    return [[cells[i * size:(i + 1) * size] for i in range(size)]]
