def generate(r, size):
    n = r.int(1, min(size, 2500))
    top = r.choice([1, 3, n, n, 10000])
    nums = r.ints(n, -top, top)
    return [sorted(nums) if r.chance(0.15) else nums]

# Mostly rising, so nearly every choice is open, with enough dips to need the search.
def worst(r, size):
    noise = r.ints(size, 0, 9)
    return [[7 * i - 9000 + noise[i] for i in range(size)]]

def scattered(r, size):
    return [r.ints(size, -10000, 10000)]

def rising(r, size):
    return [sorted(r.distinct(size, -10000, 10000))]

def falling(r, size):
    return [sorted(r.ints(size, -10000, 10000), reverse = True)]
