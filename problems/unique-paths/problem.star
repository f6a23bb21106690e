# The longest other side, up to size, that keeps the answer within its bound.
def widest(m, size):
    n, paths = 1, 1
    while n < min(size, 100) and paths * (m + n - 1) // n <= 2000000000:
        paths = paths * (m + n - 1) // n
        n += 1
    return n

def generate(r, size):
    m = r.int(1, min(size, 18))
    return r.shuffle([m, r.int(1, widest(m, size))])

def worst(r, size):
    m = r.int(min(size, 6), min(size, 18))
    return r.shuffle([m, widest(m, size)])
