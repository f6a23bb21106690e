def anywhere(r, size):
    return [r.int(1, size)]

def happy(r, size):
    while True:
        n = r.int(1, size)
        x = n
        while x not in (1, 4):
            x = sum([int(d) * int(d) for d in str(x).elems()])
        if x == 1:
            return [n]

# Long numbers whose very first sum is small.
def small_digits(r, size):
    return [int("1" + r.string(r.int(1, size - 1), r.choice(["01", "1112", "012"])))]
