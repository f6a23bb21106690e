def count_starts(gas, cost):
    level = [0]
    for g, c in zip(gas, cost):
        level.append(level[-1] + g - c)
    # The lowest level from each station on, and then through a second lap.
    lowest, count = level[-1] + min(level), 0
    for here in reversed(level[:-1]):
        if here <= lowest:
            lowest = here
            count += 1
    return count

def generate(r, size):
    while True:
        gas, cost = balanced(r, r.int(1, min(size, 100000)), r.choice([4, 9, 30]))
        r.choice([gas, gas, cost])[r.int(0, len(gas) - 1)] += r.int(0, 2)
        if count_starts(gas, cost) <= 1:
            return [gas, cost]

def balanced(r, size, top = 10000):
    while True:
        gas = r.ints(size, 0, top)
        cost = r.shuffle(gas)
        if count_starts(gas, cost) <= 1:
            return [gas, cost]

# Every trip but one runs dry just before the last station.
def worst(r, size):
    return [[1] * (size - 1) + [2], [1] * (size - 2) + [2, 1]]

def one_short(r, size):
    return [[10000] * (size - 1) + [9999], [10000] * size]
