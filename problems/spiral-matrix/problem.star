def all_different(r, size):
    m, n = r.int(1, size), r.int(1, size)
    values = r.distinct(m * n, 0, 99)
    return [[values[i * n:(i + 1) * n] for i in range(m)]]
