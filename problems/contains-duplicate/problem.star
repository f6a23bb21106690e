def at_most_one(r, size):
    bound = r.choice([size, 1000000000])
    nums = r.distinct(r.int(1, size), -bound, bound)
    if r.chance(0.3):
        nums.append(r.choice(nums))
    return [r.shuffle(nums)]

def worst(r, size):
    return [r.distinct(size, -1000000000, 1000000000)]

def late_pair(r, size):
    nums = worst(r, size - 1)[0]
    return [nums + [nums[-2]]]
