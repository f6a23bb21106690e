# The total is even, so its parity does not give the answer away.
def generate(r, size):
    nums = r.ints(r.int(1, min(size, 200)), 1, r.choice([6, 15, 40, 99]))
    nums[0] += sum(nums) % 2
    return [nums]

# Even numbers whose half total is odd: no search can stop early.
def worst(r, size):
    nums = [2 * x for x in r.ints(size, 30, 49)]
    if sum(nums) % 4 == 0:
        nums[0] += 2
    return [nums]
