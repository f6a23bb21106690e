def generate(r, size):
    n = r.int(3, max(3, min(size, 3000)))
    bound = r.choice([1, 2, 4, 8, min(n, 100)])
    scale = r.choice([1, 1, 1, 100000 // bound])
    return [[scale * x for x in r.ints(n, -bound, bound)]]

def worst(r, size):
    return [r.distinct(size, -100000, 100000)]

def few_values(r, size):
    return [r.ints(size, -40, 40)]

def all_zero(r, size):
    return [[0] * size]
