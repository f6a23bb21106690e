def short(r, size):
    reach = min(size, 49990)
    return [[[start, start + r.int(1, 6)] for start in r.ints(size, -reach, reach)]]
