def spaced(r, n):
    intervals, at = [], r.int(0, 3)
    for _ in range(n):
        end = at + r.int(0, 3)
        intervals.append([at, end])
        at = end + r.int(1, 4)
    return intervals, at

def generate(r, size):
    intervals, top = spaced(r, r.int(0, min(size, 10000)))
    start = r.int(0, top)
    return [intervals, [start, start + r.int(0, r.choice([3, top]) if top < 1000 else 1000)]]

def worst(r, size):
    intervals, top = spaced(r, size)
    return [intervals, [top // 3, top // 2]]
