def generate(r, size):
    top = min(size + 3, 400)
    coins = r.distinct(r.int(1, min(size, r.choice([3, 4, 12]))), r.choice([1, 1, 2]), top)
    if r.chance(0.1):
        coins[0] = r.choice([10000, 2147483647])
    return [coins, r.int(0, min(3 * size, 10000))]

def worst(r, size):
    return [r.shuffle(list(range(1, 13))), size]

# Even coins and an odd amount: no search can stop early.
def unreachable(r, size):
    return [[2 * c for c in r.distinct(12, 1, 40)], size - 1 + size % 2]

# Coins of nearly one value defeat a greedy search with pruning.
def close_coins(r, size):
    return [r.distinct(12, 395, 430), size - r.int(0, 150)]
