# One long path, with both nodes at its far end.
def worst(r, size):
    values = r.distinct(size, -1000000000, 1000000000)
    return [r.tree(values, "left"), values[0], values[1]]

def bushy(r, size):
    values = r.distinct(size, -1000000000, 1000000000)
    i = r.int(size // 2, size - 1)
    return [r.tree(values), values[i], values[i - r.int(1, max(1, size // 20))]]
