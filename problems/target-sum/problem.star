def signed(r, nums):
    return [nums, sum([r.choice([x, -x]) for x in nums])]

def generate(r, size):
    return signed(r, r.ints(r.int(1, min(size, 20)), 0, r.choice([2, 5, 12])))

def worst(r, size):
    return signed(r, r.ints(min(size, 20), r.choice([0, 40]), 50))
