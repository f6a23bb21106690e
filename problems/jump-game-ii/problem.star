def reachable(nums):
    reach = 0
    for i, distance in enumerate(nums):
        if i > reach:
            return False
        reach = max(reach, i + distance)
    return True

def generate(r, size):
    nums = r.ints(r.int(1, min(size, 10000)), 0, r.choice([2, 3, 5]))
    reach = 0
    for i in range(len(nums) - 1):
        if reach == i and nums[i] == 0:
            nums[i] = r.int(1, 3)
        reach = max(reach, i + nums[i])
    return [nums]

def worst(r, size):
    return [r.ints(size, 500, 1000)]

def single_steps(r, size):
    return [[1] * size]
