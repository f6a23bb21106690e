def generate(r, size):
    n = max(r.int(1, min(size, 20000)), r.int(1, min(size, 20000)))
    return [r.ints(n, 0, r.choice([1, 3, 6, 20, 100000]))]

# The most water possible, just under 2^31.
def basin(r, size):
    return [[100000] + [0] * (size - 2) + [100000]]

def valley(r, size):
    return [[abs(2 * i - size) * 100000 // size for i in range(size)]]

def falling(r, size):
    return [[100000 - i if i % 2 == 0 else 0 for i in range(size)]]
