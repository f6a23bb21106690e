def generate(r, size):
    top = min(40, 2 * size + 3)
    return [r.distinct(r.int(1, min(size, 8)), 2, top), r.int(1, min(40, top + size + 4))]

def worst(r, size):
    return [r.distinct(min(size, 30), 8, 40), r.int(36, 40)]
