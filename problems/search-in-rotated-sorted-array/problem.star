def rotated(r, n, bound):
    nums = sorted(r.distinct(n, -bound, bound))
    cut = r.int(0, n - 1)
    return nums[cut:] + nums[:cut]

def generate(r, size):
    n = r.int(1, min(size, 5000))
    bound = r.choice([n, 2 * n, 10000])
    nums = rotated(r, n, bound)
    if r.chance(0.25):
        return [nums, r.int(-bound, bound)]
    return [nums, r.choice([r.choice(nums), r.choice(nums), nums[0], nums[-1], min(nums), max(nums)])]

# The target is missing, so no search ends early.
def worst(r, size):
    nums = rotated(r, size + 1, 10000)
    target = nums.pop(r.int(0, size))
    return [nums, target]

def present(r, size):
    nums = rotated(r, size, 10000)
    return [nums, r.choice(nums)]
