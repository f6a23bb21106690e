# Small groups are as common as large ones, so that many lists have several.
def generate(r, size):
    n = r.int(1, min(size, 5000))
    return [r.ints(n, 0, r.choice([9, 99])), r.int(1, min(n, r.choice([4, n])))]

def worst(r, size):
    return [r.ints(size, 0, 1000), min(3, size)]
