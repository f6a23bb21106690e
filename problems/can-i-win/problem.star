def generate(r, size):
    top = min(size, 20)
    n = max(r.int(1, top), r.int(1, top))
    everything = n * (n + 1) // 2
    if r.chance(0.25):
        return [n, r.choice([0, n, n + 1, everything, everything + 1, r.int(everything, 300)])]
    return [n, r.int(n, everything)]

# A search meets the most positions when about two thirds of the sum is needed.
def worst(r, size):
    return [size, size * (size + 1) // 3]
