def renumber(r, n, pairs):
    name = r.shuffle(list(range(1, n + 1)))
    return [r.shuffle([sorted([name[a], name[b]]) for a, b in pairs])]

# A ring of any length, with trees hanging from it.
def generate(r, size):
    n = r.int(3, max(3, min(size, 1000)))
    ring = r.int(3, r.int(3, n))
    return renumber(r, n, [(a, (a + 1) % ring) for a in range(ring)] + [(r.int(0, a - 1), a) for a in range(ring, n)])

def worst(r, size):
    return renumber(r, size, [(a, (a + 1) % size) for a in range(size)])
