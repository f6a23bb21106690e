def worst(r, size):
    return [r.shuffle(list(range(-(size // 2), size - size // 2)))]

def repeated_start(r, size):
    return [r.shuffle([0] * (size // 2) + list(range(size // 2)))]
