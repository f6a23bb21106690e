# The lone value comes last.
def worst(r, size):
    values = r.distinct((size + 1) // 2, -30000, 30000)
    return [r.shuffle(values[1:] * 2) + values[:1]]
