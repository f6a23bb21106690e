def little_time(r, size):
    n = r.int(1, size)
    return [r.ints(n, 1, r.choice([12, 60, 1000, 1000000000])), r.int(n, 4 * n)]

def worst(r, size):
    return [r.ints(size, 900000000, 1000000000), 2 * size + size // 2]
