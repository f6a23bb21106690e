# Different values, so that the wrong node never passes for the right one.
def generate(r, size):
    return [r.tree(r.distinct(r.int(1, min(size, 100)), -50, 50))]
