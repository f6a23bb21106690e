SHAPES = ["random", "random", "random", "random", "balanced", "left", "right", "zigzag"]

def generate(r, size):
    top = r.choice([1, 9, 100])
    return [r.tree(r.ints(r.int(0, min(size, 10000)), -top, top), r.choice(SHAPES))]

def worst(r, size):
    return [r.tree(r.ints(size, -100, 100), "zigzag")]

def left_chain(r, size):
    return [r.tree(r.ints(size, -100, 100), "left")]

def balanced(r, size):
    return [r.tree(r.ints(size, -100, 100), "balanced")]

def bushy(r, size):
    return [r.tree(r.ints(size, -100, 100))]
