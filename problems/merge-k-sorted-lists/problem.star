def generate(r, size):
    top = r.choice([1, 4, 20, 10000])
    longest = min(size, r.choice([2, 3, 6]))
    return [[sorted(r.ints(r.int(0, longest), -top, top)) for _ in range(r.int(1, min(size, 1000)))]]

# As many lists as nodes.
def worst(r, size):
    return [[[value] for value in r.ints(size, -10000, 10000)]]

def long_lists(r, size):
    return [[sorted(r.ints(500, -10000, 10000)) for _ in range(size // 500)]]

def mostly_empty(r, size):
    return [[sorted(r.ints(10, -50, 50)) if i % 100 == 99 else [] for i in range(size)]]
