def repeated_values(nums):
    ordered = sorted(nums)
    return len(set([a for a, b in zip(ordered, ordered[1:]) if a == b]))

def with_copies(r, length, copies):
    values = r.distinct(length - copies + 1, 1, length - 1)
    return [r.shuffle(values + [values[0]] * (copies - 1))]

def generate(r, size):
    most = max(2, min(size, 100001))
    length = r.int(most // 2 + 1, most)
    return with_copies(r, length, r.choice([2, r.int(2, length)]))

def many_copies(r, size):
    return with_copies(r, size, size // 3)

# The walk from index 0 passes every index, and then turns back half way.
def worst(r, size):
    order = [0] + r.shuffle(list(range(1, size)))
    nums = [order[size // 2]] * size
    for a, b in zip(order, order[1:]):
        nums[a] = b
    return [nums]

def late_pair(r, size):
    return [r.shuffle(list(range(1, size - 1))) + [size - 1, size - 1]]
