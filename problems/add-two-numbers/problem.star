def number(r, size, pool):
    digits = [r.choice(pool) for _ in range(r.int(1, min(size, 100)))]
    if len(digits) > 1 and digits[-1] == 0:
        digits[-1] = r.int(1, 9)
    return digits

# Columns that add up to nine pass a carry along.
def generate(r, size):
    pool = r.choice([list(range(10)), list(range(10)), [0, 9], [4, 5], [0, 1, 9, 9, 9]])
    return [number(r, size, pool), number(r, size, pool)]

def worst(r, size):
    return [[9] * size, r.ints(size, 1, 9)]
