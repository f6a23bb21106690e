# A number that ends in a run of nines.
def nines(r, size):
    n = r.int(1, size)
    run = r.int(0, n)
    digits = r.ints(n - run, 0, 9) + [9] * run
    digits[0] = max(digits[0], 1)
    return [digits]
