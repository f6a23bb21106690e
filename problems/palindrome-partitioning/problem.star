# With one letter throughout, every set of cuts is an answer.
def worst(r, size):
    return ["a" * size]
