def generate(r, size):
    keys = r.choice([["a"], ["a", "b"], ["k", "k1", "k11"]])
    calls, args = ["TimeMap"], [[]]
    now = 0
    most = min(size, 200000)
    for i in range(r.int((most + 1) // 2, most)):
        if r.chance(0.45 if i else 0.9):
            now += r.int(1, 4)
            calls.append("set")
            args.append([r.choice(keys), r.string(r.int(1, 2), "amz09"), now])
        else:
            calls.append("get")
            args.append([r.choice(keys), r.int(1, now + 3)])
    return [calls, args]

# One long history, asked about at times all through it.
def worst(r, size):
    sets = size // 2
    args = [["k", str(i), 50 * i + 1] for i in range(sets)] + [["k", time] for time in r.ints(size - sets, 1, 50 * sets + 1)]
    return [["TimeMap"] + ["set"] * sets + ["get"] * (size - sets), [[]] + args]
