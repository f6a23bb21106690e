def script(capacity, names, keys, values):
    args = [[k, v] if name == "put" else [k] for name, k, v in zip(names, keys, values)]
    return [["LRUCache"] + names, [[capacity]] + args]

def draw(r, n, capacity, lo, hi, top):
    names = ["put" if bit else "get" for bit in r.ints(n, 0, 1)]
    return script(capacity, names, r.ints(n, lo, hi), r.ints(n, 0, top))

# Barely more keys than fit, so that hits, overwrites and evictions are all common.
def generate(r, size):
    most = min(size, 199999)
    n = r.int((most + 1) // 2, most)
    capacity = r.int(1, min(2 + n // 15, 3000))
    spread = capacity + r.int(0, 1 + capacity // 4)
    lo = r.choice([0, 0, 0, 10000 - spread])
    return draw(r, n, capacity, lo, lo + spread, r.choice([9, 9, 100000]))

# Nearly every call evicts, from a store that grows with the number of calls.
def worst(r, size):
    n = size - 1
    capacity = max(1, size * 3000 // 200000)
    names = (["put"] * 19 + ["get"]) * (n // 20 + 1)
    keys = list(range(10001)) * (n // 10001 + 1)
    for i in range(19, n, 20):
        keys[i] = keys[max(0, i - r.int(1, 2 * capacity))]
    return script(capacity, names[:n], keys, r.ints(n, 0, 100000))

def mixed(r, size):
    return draw(r, size - 1, 3000, 0, 4000, 100000)
