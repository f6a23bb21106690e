# The heights of a node's two sides are drawn from `gaps`, as amounts below its own.
def grown(r, height, gaps):
    out, heights = [], [height]
    i = 0
    while i < len(heights):
        h = heights[i]
        i += 1
        out.append(r.int(0, 9) if h > 0 else None)
        if h > 0:
            heights += [h - gap for gap in r.choice(gaps)]
    while out and out[-1] == None:
        out.pop()
    return [out]

# Balanced, or nearly so.
def generate(r, size):
    tallest = 1
    while 1 << (tallest + 1) <= 2 * min(size, 4000):
        tallest += 1
    gaps = [(1, 1), (1, 2), (2, 1)] + r.choice([[], [(1, 2), (2, 1), (1, 3), (3, 1)]])
    return grown(r, r.int(max(1, tallest - 1), tallest), gaps)

# Every node leans as far as it may. The size is the height.
def leaning(r, size):
    return grown(r, size, [(1, 2), (2, 1)])

def worst(r, size):
    return [r.tree(r.ints(size, -10000, 10000), "balanced")]
