# Level ground, so that both searches cover every cell.
def worst(r, size):
    return [[[7] * size for _ in range(size)]]
