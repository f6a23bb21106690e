def jumble(r, size):
    return [r.string(r.int(0, min(size, 200)), "  +-00123789.e")]

def generate(r, size):
    near_limit = (1 << r.choice([31, 31, 31, 32, 63, 64])) + r.int(-10, 10)
    digits = r.choice([str(near_limit), str(r.int(0, 999)), r.string(r.int(1, min(size, 150)), "0123456789")])
    front = r.choice(["", "", " ", "   "]) + r.choice(["", "+", "-", "-"]) + "0" * r.choice([0, 0, 0, 1, 12])
    return [front + digits + r.choice(["", "", "", " 5", ".9", "e2", "-", "+1", "Z"])]

def worst(r, size):
    return [r.string(1, "+-") + r.string(size - 1, "0123456789")]
