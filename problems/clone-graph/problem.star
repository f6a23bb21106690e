def graph(r, n, pairs):
    name = r.shuffle(list(range(n)))
    rows = [[] for _ in range(n)]
    for a, b in set([(min(a, b), max(a, b)) for a, b in pairs if a != b]):
        rows[name[a]].append(name[b] + 1)
        rows[name[b]].append(name[a] + 1)
    return [[r.shuffle(row) for row in rows]]

# A tree, which keeps it connected, and some more edges.
def tree_and(r, n, more):
    pairs = [(a, r.int(0, a - 1)) for a in range(1, n)]
    return graph(r, n, pairs + zip(r.ints(more, 0, n - 1), r.ints(more, 0, n - 1)))

def generate(r, size):
    most = min(size, 100)
    n = r.int((most + 1) // 2, most)
    return tree_and(r, n, r.int(0, 2 * n))

def sparse(r, size):
    return tree_and(r, size, size)

def worst(r, size):
    return graph(r, size, [(a, (a + 1) % size) for a in range(size)])

def complete(r, size):
    return graph(r, size, [(a, b) for a in range(size) for b in range(a)])
