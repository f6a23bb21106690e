# Rules that all point one way along a hidden order, and sometimes one or two that need not.
def generate(r, size):
    n = r.int(1, min(size, 2000))
    m = r.int(0, 2 * n)
    pairs = [(max(a, b), min(a, b)) for a, b in zip(r.ints(m, 0, n - 1), r.ints(m, 0, n - 1)) if a != b]
    if pairs and r.chance(0.5):
        a, b = r.choice(pairs)
        further = [d for c, d in pairs if c == b]
        pairs.append((r.choice(further) if further else b, a))
    if r.chance(0.08):
        pairs.append((r.int(0, n - 1),) * 2)
    return renumber(r, n, pairs)

def renumber(r, n, pairs):
    name = r.shuffle(list(range(n)))
    return [n, r.shuffle([[name[a], name[b]] for a, b in set(pairs)])]

# Each course needs the two before it: no cycle, and exponentially many paths.
def ladder(n):
    return [(a, a - step) for a in range(n) for step in (1, 2) if a >= step]

def worst(r, size):
    return renumber(r, size, ladder(size))

def ring(r, size):
    return renumber(r, size, [(a, (a + 1) % size) for a in range(size)])

def crowded(r, size):
    ends = zip(r.ints(6000, 0, size - 1), r.ints(6000, 0, size - 1))
    return renumber(r, size, list(set([(max(a, b), min(a, b)) for a, b in ends if a != b]))[:5000])

def late_cycle(r, size):
    return [size, [list(p) for p in ladder(size - 2)] + [[size - 2, size - 1], [size - 1, size - 2]]]

# Many rules among few courses, and perhaps a cycle or two: a course has several prerequisites, few of them on a cycle.
def tangled(r, size):
    n = r.int(3, max(3, min(size, 60)))
    share = r.choice([0.5, 0.7, 0.9])
    pairs = [(a, b) for a in range(n) for b in range(a) if r.chance(share)]
    for _ in range(r.choice([0, 0, 1, 1, 1, 2])):
        a = r.int(1, n - 1)
        pairs.append((max(0, a - r.int(1, 2)), a))
    return renumber(r, n, pairs)
