# One path, all of which must be walked down and up again.
def worst(r, size):
    return [r.tree(sorted(r.distinct(size, 0, 10000)), "left"), size]
