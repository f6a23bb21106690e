def generate(r, size):
    top = r.choice([2, 9, 9, 5000])
    return [r.ints(r.int(0, min(size, 5000)), -top, top)]
