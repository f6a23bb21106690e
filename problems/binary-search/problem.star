def present(r, size):
    nums = sorted(r.distinct(r.int((size + 1) // 2, size), -min(2 * size, 9999), min(2 * size, 9999)))
    return [nums, r.choice(nums)]

# The target is missing and lies far in, so neither a search nor a scan ends early.
def worst(r, size):
    nums = sorted(r.distinct(size + 1, -9999, 9999))
    target = nums.pop(2 * size // 3)
    return [nums, target]
