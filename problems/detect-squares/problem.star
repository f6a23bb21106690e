def script(steps):
    return [["DetectSquares"] + [name for name, _ in steps], [[]] + [[point] for _, point in steps]]

# Corners of squares and of a few rectangles on a small lattice, so that most counts find something.
def generate(r, size):
    n = min(size, 3000)
    origin, unit = r.choice([(0, 1), (0, 1), (3, 2), (997, 1), (1, 333)])
    steps = []
    while len(steps) < n:
        side = r.int(1, 2)
        height = side if r.chance(0.8) else 3 - side
        x, y = r.int(0, 3 - side), r.int(0, 3 - height)
        corners = r.shuffle([[origin + unit * a, origin + unit * b] for a in (x, x + side) for b in (y, y + height)])
        steps += [("add", p) for p in r.shuffle(corners[1:] + [r.choice(corners) for _ in range(r.int(0, 2))])]
        steps.append(("count", corners[0]))
    return script(steps[:n - 1] + [("count", steps[n - 1][1])])

def worst(r, size):
    side = 1 + int(math.sqrt(size))
    return script([("add" if 3 * i < 2 * size else "count", r.ints(2, 0, side)) for i in range(min(size, 3000))])

# Nearly a billion choices of one square.
def stacked(r, size):
    return script([("add", [[0, 1000], [1000, 0], [1000, 1000]][i % 3]) for i in range(size - 1)] + [("count", [0, 0])])

# Points on opposite borders, which collide when x and y are packed into too few digits.
def borders(r, size):
    near = [0, 1, 999, 1000]
    return script([("add" if 3 * i < 2 * size else "count", [r.choice(near), r.choice(near)]) for i in range(size)])
