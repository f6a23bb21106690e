# The letters in use change along the string, so there are places to cut.
def drifting(r, size):
    letters = r.shuffle(list("abcdefghijklmnopqrstuvwxyz".elems()))
    s, at = "", 0
    for _ in range(r.int((size + 1) // 2, size)):
        s += letters[at + r.int(0, 2)]
        if r.chance(min(0.4, 12.0 / size)):
            at = min(at + r.int(1, 3), 23)
    return [s]
