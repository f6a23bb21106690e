# The values of k that do not split a tie.
def clean_cuts(points):
    d = sorted([x * x + y * y for x, y in points])
    return [k for k in range(1, len(d) + 1) if k == len(d) or d[k - 1] < d[k]]

def scatter(r, n, lo, hi):
    return [[x, y] for x, y in zip(r.ints(n, lo, hi), r.ints(n, lo, hi))]

def generate(r, size):
    lo, hi = r.choice([(-2, 2), (-5, 5), (-5, 5), (-30, 30), (9997, 10000), (-10000, 10000)])
    points = scatter(r, r.int(1, min(size, 10000)), lo, hi)
    return [points, r.choice(clean_cuts(points))]

def worst(r, size):
    points = scatter(r, size, -10000, 10000)
    cuts = clean_cuts(points)
    return [points, cuts[len(cuts) // 2]]

def two_rings(r, size):
    near = max(1, size // 2)
    return [[r.choice([[6, 8], [0, -10]]) for _ in range(size - near)] + [r.choice([[3, -4], [5, 0]]) for _ in range(near)], near]
