def generate(r, size):
    nums = r.ints(r.int(1, min(size, 100)), 1, r.choice([3, 6, 10, 20]))
    total = sum([x for x in nums if r.chance(0.5)])
    return [nums, total if 1 <= total and total <= 30 else r.int(1, 30)]

def worst(r, size):
    return [r.ints(min(size, 100), 1, 50), 30]

# One answer, which a search that tells equal elements apart finds over and over.
def ones(r, size):
    return [[1] * min(size, 100), 30]
