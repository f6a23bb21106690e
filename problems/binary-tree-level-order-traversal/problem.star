SHAPES = ["random", "random", "random", "balanced", "balanced", "left", "right", "zigzag"]

def generate(r, size):
    top = r.choice([1, 9, 1000])
    return [r.tree(r.ints(r.int(0, min(size, 2000)), -top, top), r.choice(SHAPES))]

# As many levels as nodes, for solutions that walk down afresh to each level.
def worst(r, size):
    return [r.tree(r.ints(size, -1000, 1000), "zigzag")]

def balanced(r, size):
    return [r.tree(r.ints(size, -1000, 1000), "balanced")]

def bushy(r, size):
    return [r.tree(r.ints(size, -1000, 1000))]
