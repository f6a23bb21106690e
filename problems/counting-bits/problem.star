def generate(r, size):
    most = min(size, 100000)
    return [r.int(most // 3, most)]
