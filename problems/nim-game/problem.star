def generate(r, size):
    n = r.int(1, min(size, 2147483647))
    if n >= 4 and r.chance(0.3):
        n -= n % 4
    return [n]
