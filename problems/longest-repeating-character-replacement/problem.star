def few_changes(r, size):
    return [r.string(size, r.choice(["AB", "AAZ", "ABC", "WXYZ"])), r.int(0, size // 4)]
