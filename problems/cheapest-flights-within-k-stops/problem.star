def renumber(r, n, prices, k):
    name = r.shuffle(list(range(n)))
    flights = r.shuffle([[name[a], name[b], price] for (a, b), price in prices.items()])
    return [n, flights[:n * (n - 1) // 2], name[0], name[n - 1], k]

# Cities in a line, where longer hops cost more for each city passed, so that the limit on stops matters.
def generate(r, size):
    n = r.int(max(2, min(size, 100) - 3), max(2, min(size, 100)))
    prices = {(a, a + 1): r.int(1, 3) for a in range(n - 1) if r.chance(0.92)}
    for _ in range(r.int(n // 2, 2 * n)):
        a, b = r.distinct(2, 0, n - 1)
        if r.chance(0.8):
            a, b = min(a, b), max(a, b)
        prices[a, b] = (b - a) * (b - a) + r.int(0, 6)
    return renumber(r, n, prices, r.int(0, r.choice([n // 2, n - 1])))

def worst(r, size):
    prices = {(a, b): (b - a) * (b - a) + r.int(0, 1) for b in range(size) for a in range(b)}
    return renumber(r, size, prices, r.int(size // 3, size // 2))

# One route through every city at the top price, which passes a small stand-in for infinity.
def dearest(r, size):
    return renumber(r, size, {(a, a + 1): 10000 for a in range(size - 1)}, size - r.int(1, 2))
