def generate(r, size):
    n = r.int(1, min(size, 100000))
    target = r.int(n, 3 * n + 3)
    return [target, r.distinct(n, 0, target - 1), r.ints(n, 1, r.choice([2, 4, 9]))]

# Two arrival times that single precision, or a loose tolerance, takes to be equal.
def near_tie(r, size):
    gap = r.int(100000, 999990)
    change = r.choice([-1, 1, 1])
    return [gap + 1, [1, 0], [gap + change, gap + 1 + change]]

def worst(r, size):
    return [1000000, r.distinct(size, 0, 999999), r.ints(size, 1, 1000000)]

def one_speed(r, size):
    return [1000000, r.distinct(size, 0, 999999), [1000000] * size]
