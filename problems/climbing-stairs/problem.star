def worst(r, size):
    return [max(1, min(size, 45))]
