def count_pairs(nums, target):
    seen = {}
    pairs = 0
    for x in nums:
        pairs += seen.get(target - x, 0)
        seen[x] = seen.get(x, 0) + 1
    return pairs

def generate(r, size):
    bound = r.choice([4, 10, 100, 1000000000])
    a = r.int(-bound, bound)
    b = a if r.chance(0.2) else r.int(-bound, bound)
    if abs(a + b) > 1000000000:
        b = -b
    target = a + b
    nums = [a, b]
    seen = set(nums)
    others = r.ints(r.int(0, max(0, min(size, 10000) - 2)), -bound, bound)
    if others and r.chance(0.3):
        others[0] = target // 2
    for x in others:
        if target - x not in seen:
            nums.append(x)
            seen.add(x)
    return [r.shuffle(nums), target]

# The pair comes last. Only it can work: the rest are multiples of 4, and its
# two numbers each leave 1.
def worst(r, size):
    nums = [4 * x for x in r.distinct(size, -120000000, 120000000)]
    nums[-1] += 1
    nums[-2] += 1
    return [nums, nums[-1] + nums[-2]]

def anywhere(r, size):
    nums, target = worst(r, size)
    return [r.shuffle(nums), target]

def repeated(r, size):
    return [r.shuffle([7] * (size - 2) + [8, 8]), 16]
