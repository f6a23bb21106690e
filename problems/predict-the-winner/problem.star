def generate(r, size):
    n = r.int(1, min(size, 20))
    # The first player never loses a row of even length.
    if n % 2 == 0 and r.chance(0.7):
        n -= 1
    nums = r.ints(n, 0, r.choice([1, 3, 9, 30, 10000000]))
    if n >= 3 and r.chance(0.4):
        nums[r.int(1, n - 2)] = min(2 * max(nums), 10000000)
    return [nums]
