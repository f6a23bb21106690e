def generate(r, size):
    return worst(r, r.int(1, min(size, 10)))

def worst(r, size):
    return [r.distinct(size, -10, 10)]
