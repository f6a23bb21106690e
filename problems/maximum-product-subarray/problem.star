def products_fit(nums):
    high, low = 1, 1
    for x in nums:
        high, low = max(x, high * x, low * x), min(x, high * x, low * x)
        if high > 2147483647 or low < -2147483648:
            return False
    return True

def generate(r, size):
    top = r.choice([2, 4, 10])
    nums, product = [], 1
    for x in r.ints(r.int(1, min(size, 20000)), -top, top):
        if product * abs(x) > 2147483647:
            x = 0
        product = max(1, product * abs(x))
        nums.append(x)
    return [nums]

# No zero cuts a search short.
def worst(r, size):
    return [r.shuffle([r.choice([-1, 1]) * (2 if i < 30 else 1) for i in range(size)])]
