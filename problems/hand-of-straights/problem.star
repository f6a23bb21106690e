def runs(r, count, length, lowest, spread):
    return r.shuffle([start + i for start in r.ints(count, lowest, lowest + spread) for i in range(length)])

# Whole runs, often with one card changed.
def generate(r, size):
    size = min(max(size, 2), 10000)
    length = r.int(2, min(size, 4))
    hand = runs(r, r.int(1, size // length), length, r.choice([0, 1, 7]), r.choice([2, 4, size]))
    if r.chance(0.5):
        hand[0] = r.choice([hand[0] + 1, hand[-1]])
    return [hand, length]

def worst(r, size):
    return [runs(r, size // 2, 2, 0, 999999999), 2]

def one_run(r, size):
    return [runs(r, 1, size, 1000000001 - size, 0), size]
