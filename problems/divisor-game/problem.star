def generate(r, size):
    return [r.int(1, 1000 if size > 30 else size)]

def worst(r, size):
    return [size]
