def generate(r, size):
    lo, hi = r.choice([(-9, 9), (-9, 9), (-9, 3), (-3, 9)])
    return [r.tree(r.ints(r.int(1, min(size, 30000)), lo, hi), r.choice(["random", "balanced"]))]

def worst(r, size):
    return [r.tree(r.ints(size, -1000, 1000), "zigzag")]
