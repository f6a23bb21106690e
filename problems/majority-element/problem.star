def has_majority(nums):
    middle = sorted(nums)[len(nums) // 2]
    return 2 * len([x for x in nums if x == middle]) > len(nums)

def generate(r, size):
    n = r.int(1, min(size, 50000))
    bound = r.choice([5, 5, 1000000000])
    values = r.distinct(r.int(2, 5), -bound, bound)
    others = [values[i] for i in r.ints((n - 1) // 2, 1, len(values) - 1)]
    return [r.shuffle(others + [values[0]] * (n - len(others)))]

# Different values first, and the majority only after them.
def worst(r, size):
    values = r.distinct((size + 1) // 2, -1000000000, 1000000000)
    return [values + [values[-1]] * (size // 2)]
