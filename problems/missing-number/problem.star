def generate(r, size):
    return worst(r, r.int(1, min(size, 10000)))

def worst(r, size):
    return [r.distinct(size, 0, size)]
