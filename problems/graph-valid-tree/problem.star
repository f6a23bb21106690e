def renumber(r, n, pairs):
    name = r.shuffle(list(range(n)))
    return [n, r.shuffle([r.shuffle([name[a], name[b]]) for a, b in set(pairs)])]

# A tree, perhaps with an edge added, removed or both.
def generate(r, size):
    n = r.int(max(1, min(size, 2000) // 2), min(size, 2000))
    pairs = [(r.int(0, b - 1), b) for b in range(1, n)]
    change = r.choice(["none", "none", "add", "remove", "move", "move", "move"])
    if pairs and change in ("remove", "move"):
        pairs.pop(r.int(0, len(pairs) - 1))
    if n > 1 and change in ("add", "move"):
        pairs.append(tuple(sorted(r.distinct(2, 0, n - 1))))
    return renumber(r, n, pairs)

def worst(r, size):
    return renumber(r, size, [(b - 1, b) for b in range(1, size)])

def ring_and_stray(r, size):
    return renumber(r, size, [(a, (a + 1) % (size - 1)) for a in range(size - 1)])
