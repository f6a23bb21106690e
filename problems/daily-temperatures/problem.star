# Every day waits for the last.
def worst(r, size):
    return [[99 - 70 * i // size for i in range(size - 1)] + [100]]
