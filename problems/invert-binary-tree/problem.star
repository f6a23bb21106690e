SHAPES = ["random", "random", "random", "random", "balanced", "left", "right", "zigzag"]

def generate(r, size):
    return any_shape(r, r.int(0, min(size, 100)))

def any_shape(r, size):
    top = r.choice([1, 9, 100])
    return [r.tree(r.ints(size, -top, top), r.choice(SHAPES))]

def worst(r, size):
    return [r.tree(r.ints(size, -100, 100), "zigzag")]
