LIMIT = 2147483648

def products_fit(nums):
    before = []
    product = 1
    for x in nums:
        before.append(product)
        product *= x
        if product >= LIMIT or product < -LIMIT:
            return False
    product = 1
    for x in reversed(nums):
        answer = before.pop() * product
        product *= x
        if answer >= LIMIT or answer < -LIMIT or product >= LIMIT or product < -LIMIT:
            return False
    return True

# Mostly 1 and -1, with as many larger factors as 32 bits can hold.
def factors(r, n, bound):
    nums = [2 * bit - 1 for bit in r.ints(n, 0, 1)]
    product = 1
    for i in r.distinct(min(n, 30), 0, n - 1):
        factor = r.int(1, bound)
        if product * factor < LIMIT:
            product *= factor
            nums[i] *= factor
    return nums

def generate(r, size):
    n = r.int(2, max(2, min(size, 100000)))
    nums = factors(r, n, r.choice([3, 9, 30]))
    for i in r.distinct(r.choice([0, 0, 0, 1, 1, 2]), 0, n - 1):
        nums[i] = 0
    return [nums]

def worst(r, size):
    return [factors(r, size, 5)]

def one_zero(r, size):
    nums = factors(r, size, 5)
    nums[r.int(0, size - 1)] = 0
    return [nums]

def zero_ends(r, size):
    return [[0] + r.ints(size - 2, -30, 30) + [0]]
