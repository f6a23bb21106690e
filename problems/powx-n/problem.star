def fits(x, n):
    if x == 0:
        return True
    base = abs(float(x)) if n >= 0 else 1.0 / abs(x)
    n = abs(n)
    power = 1.0
    while n > 0:
        if n % 2 == 1:
            power *= base
        base *= base
        n //= 2
    return power <= 10000

def generate(r, size):
    if r.chance(0.15):
        x = r.choice([1.0, -1.0, 0.5, -2.0])
        n = r.choice([2147483647, -2147483648, -2147483647])
        return [x, n if fits(x, n) else -1 - n]
    x = r.choice([r.int(-4, 4) / 1, r.int(-30, 30) / 10, r.int(-150, 150) / 100, r.int(-9999, 9999) / 100])
    n = r.int(-min(size, 1000), min(size, 1000))
    if x == 0:
        return [x, max(1, abs(n))]
    while not fits(x, n):
        n = int(n / 2)
    return [x, n]

# So close to 1 that a huge power is neither too large nor lost in the tolerance.
def near_one(r, size):
    n = r.int(size // 2, size)
    x = 1 + r.float(-4, 4) / n
    return [r.choice([x, -x]), r.choice([n, -n])]

def worst(r, size):
    return [1.000000001, size]

# A base very near 1 or -1, with an exponent at either end of its range.
def extreme(r, size):
    x = 1 + r.int(-400, 400) / 100000000000
    return [r.choice([x, -x]), r.choice([-2147483648, -2147483648, -2147483647, 2147483646, 2147483647])]
