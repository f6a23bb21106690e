def falling_counts(nums):
    counts = {}
    for x in nums:
        counts[x] = counts.get(x, 0) + 1
    return sorted(counts.values(), reverse = True) + [0]

def clear_cut(nums, k):
    counts = falling_counts(nums)
    return k < len(counts) and counts[k - 1] > counts[k]

def generate(r, size):
    n = r.int((size + 1) // 2, size)
    bound = r.choice([9, 10000])
    pool = r.distinct(r.int(1, min(n, bound)), -bound, bound)
    nums = [pool[i] for i in r.ints(n, 0, len(pool) - 1)]
    counts = falling_counts(nums)
    return [nums, r.choice([k for k in range(1, len(counts)) if counts[k - 1] > counts[k]])]

# Many different values, half of which are wanted.
def worst(r, size):
    k = max(1, size // 10)
    values = r.distinct(2 * k, -10000, 10000)
    nums = (values[:k] * 6 + values[k:] * 4 + values[:1] * 9)[:size]
    return [r.shuffle(nums), k]
