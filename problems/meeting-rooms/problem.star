def generate(r, size):
    return (one_clash if size > 1 and r.chance(0.4) else worst)(r, r.int(min(size, 2), min(size, 10000)))

# No clash, so every meeting must be looked at.
def worst(r, size):
    meetings, at = [], r.int(0, 3)
    for length in r.ints(size, 1, 4):
        meetings.append([at, at + length])
        at += length + r.int(0, 2)
    return [r.shuffle(meetings)]

def one_clash(r, size):
    meetings = sorted(worst(r, size)[0])
    i = r.int(1, size - 1)
    meetings[i][0] = meetings[i - 1][1] - 1
    return [r.shuffle(meetings)]
