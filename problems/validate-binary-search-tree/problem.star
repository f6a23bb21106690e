LOW, HIGH = -2147483648, 2147483647
SHAPES = ["random", "random", "random", "random", "balanced", "left", "right", "zigzag"]

# A search tree, spoiled in one place half of the time.
def generate(r, size):
    n = r.int(1, min(size, 10000))
    lo, hi = r.choice([(-n, n), (-n, n), (LOW, LOW + n), (HIGH - n, HIGH), (LOW, HIGH)])
    values = sorted(r.distinct(n, lo, hi))
    if n > 1 and r.chance(0.5):
        i = r.int(0, n - 2)
        a, b = values[i], values[i + 1]
        values[i], values[i + 1] = r.choice([(b, a), (b, a), (a, a)])
    return [r.tree(values, r.choice(SHAPES))]

def rising(r, size):
    return sorted(r.distinct(size, LOW, HIGH))

def worst(r, size):
    return [r.tree(rising(r, size), "zigzag")]

def right_chain(r, size):
    return [r.tree(rising(r, size), "right")]

def bushy(r, size):
    return [r.tree(rising(r, size))]

def one_swap(r, size):
    values = rising(r, size)
    i = r.int(size // 2, size - 2)
    values[i], values[i + 1] = values[i + 1], values[i]
    return [r.tree(values, r.choice(["balanced", "zigzag"]))]
