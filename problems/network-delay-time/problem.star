def links(r, pairs, lo, hi):
    return [[u, v, w] for (u, v), w in zip(pairs, r.ints(len(pairs), lo, hi))]

def all_pairs(n):
    return [(u, v) for u in range(1, n + 1) for v in range(1, n + 1) if u != v]

# One link needs two machines. Most networks get a tree of links that reaches everyone.
def generate(r, size):
    n = r.int(2, max(2, min(size, 100)))
    order = r.shuffle(list(range(1, n + 1)))
    m = r.int(0, 3 * n)
    pairs = [(u, v) for u, v in zip(r.ints(m, 1, n), r.ints(m, 1, n)) if u != v]
    if not pairs or r.chance(0.6):
        pairs += [(order[r.int(0, i - 1)], order[i]) for i in range(1, n)]
    return [links(r, r.shuffle(list(set(pairs))), 0, r.choice([1, 9, 9, 100])), n, order[0]]

def worst(r, size):
    return [links(r, r.shuffle(all_pairs(size))[:6000], 1, 100), size, r.int(1, size)]

def crowded(r, size):
    return [links(r, r.shuffle(all_pairs(size))[:6000], 0, 100), size, r.int(1, size)]

# Every jump along the line costs more than the single steps that it skips.
def slow_shortcuts(r, size):
    times = [[u, v, min(100, 2 * (v - u) - 1)] for u, v in all_pairs(size) if u < v]
    return [times[::-1], size, 1]

def one_cut_off(r, size):
    pairs = [(u, v) for u, v in all_pairs(size) if v != size]
    return [links(r, r.shuffle(pairs)[:6000], 0, 100), size, 1]

# The latest possible answer, with the links listed from the far end.
def chain(r, size):
    return [[[v + 1, v, 100] for v in range(1, size)], size, size]
