# Half of the time the tree hangs beneath a short stem, which the longest path misses.
def generate(r, size):
    n = r.int(1, min(size, 10000))
    stem = r.int(0, min(2, n - 1)) if r.chance(0.5) else 0
    tree = r.tree(r.ints(n - stem, 0, 9))
    for value in r.ints(stem, 0, 9):
        tree = r.choice([[value, tree[0], None], [value, None, tree[0]]]) + tree[1:]
    return [tree]

def worst(r, size):
    return [r.tree(r.ints(size, -100, 100), "zigzag")]
