def count_pairs(numbers, target):
    seen = {}
    pairs = 0
    for x in numbers:
        pairs += seen.get(target - x, 0)
        seen[x] = seen.get(x, 0) + 1
    return pairs

def generate(r, size):
    bound = r.choice([4, 12, 1000])
    a = r.int(-bound, bound)
    b = a if r.chance(0.15) else r.int(-bound, bound)
    if abs(a + b) > 1000:
        b = -b
    numbers = [a, b]
    seen = set(numbers)
    for x in r.ints(r.int(0, max(0, min(size, 30000) - 2)), -bound, bound):
        if a + b - x not in seen and 2 * x != a + b:
            numbers.append(x)
            seen.add(x)
    return [sorted(numbers), a + b]

# The pair lies in the middle. The rest are multiples of 4, and its two numbers each leave 1.
def worst(r, size):
    return [sorted([4 * x for x in r.ints(size - 2, -250, 250)] + [1, 5]), 6]
