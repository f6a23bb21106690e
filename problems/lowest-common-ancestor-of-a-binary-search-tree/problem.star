# One long path, with both nodes at its far end.
def worst(r, size):
    values = sorted(r.distinct(size, -1000000000, 1000000000))
    return [r.tree(values, "left"), values[0], values[1]]
