def number(r, length, digits = "0123456789"):
    return r.string(1, "123456789") + r.string(length - 1, digits)

def generate(r, size):
    return [number(r, r.int(1, min(size, 200)), r.choice(["0123456789", "0123456789", "09"])) for _ in range(2)]

def worst(r, size):
    return [number(r, size), number(r, size)]

def all_nines(r, size):
    return ["9" * size, "9" * size]
