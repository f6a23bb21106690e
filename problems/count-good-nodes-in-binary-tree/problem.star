# One path that never falls, so that every node is good.
def worst(r, size):
    return [r.tree(sorted(r.ints(size, -10000, 10000)), "right")]
