def generate(r, size):
    letters = r.choice(["ab", "ab", "abc"])
    parts = [r.string(r.int(0, min(size, 100)), letters) for _ in range(2)]
    taken, mixed = [0, 0], []
    for side in r.shuffle([0] * len(parts[0]) + [1] * len(parts[1])):
        mixed.append(parts[side][taken[side]])
        taken[side] += 1
    if r.chance(0.6):
        at = r.distinct(min(len(mixed), 6), 0, len(mixed) - 1) if mixed else []
        for i, letter in zip(at, r.shuffle([mixed[i] for i in at])):
            mixed[i] = letter
    s3 = "".join(mixed)
    if r.chance(0.08):
        s3 = r.choice([s3[:-1], s3[:199] + "a"])
    return parts + [s3]

# The letters agree and nearly every step is a tie, but the ending is impossible.
def worst(r, size):
    run = "a" * (size - 1)
    return [run + "b", run + "c", run + run[1:] + "bca"]
