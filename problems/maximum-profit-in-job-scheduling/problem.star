def short(r, size):
    starts = r.ints(size, 1, size + 3)
    return [starts, [start + r.int(1, 5) for start in starts], r.ints(size, 1, min(2 * size, 10000))]
