def total(piles):
    stones = 0
    for pile in piles:
        stones += pile
    return stones

def with_odd_total(piles):
    if total(piles) % 2 == 0:
        piles[-1] += 1 if piles[-1] < 500 else -1
    return [piles]

def generate(r, size):
    n = 2 * r.int(1, max(1, min(size, 500) // 2))
    return with_odd_total(r.ints(n, 1, r.choice([3, 10, 10, 500])))

def worst(r, size):
    return with_odd_total(r.ints(size + size % 2, 1, 500))

# Taking the larger end uncovers a huge pile.
def bait(r, size):
    return with_odd_total([3, 500] * (size // 2 - 1) + [1, 1])
