# The arrays overlap only in part, so the cut is far from the first guess.
def worst(r, size):
    return [sorted(r.ints(size, -1000000, 200000)), sorted(r.ints(size, -200000, 1000000))]
