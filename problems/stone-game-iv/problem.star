def generate(r, size):
    return [r.int(1, min(size, 100000))]

# Few large heaps lose, so random ones would nearly all be true.
def losing(r, size):
    squares = [k * k for k in range(1, 317)]
    wins = [False] * (size + 1)
    found = []
    for heap in range(size + 1):
        if not wins[heap]:
            found.append(heap)
            for square in squares:
                if heap + square > size:
                    break
                wins[heap + square] = True
    return [r.choice(found[len(found) // 2:])]
