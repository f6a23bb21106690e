# The minimum is far from both ends.
def worst(r, size):
    nums = sorted(r.distinct(size, -5000, 5000))
    cut = r.int(size // 3, size // 2)
    return [nums[cut:] + nums[:cut]]
