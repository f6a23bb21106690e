def any_length(r, size):
    return [r.choice([-1, 1]) * min(int(r.string(r.int(1, size), "00123456789"), 10), 2147483647)]

# Ten digits whose reverse begins as 2^31 does, and so falls just inside or outside the range.
def near_limit(r, size):
    shared = r.int(3, 8)
    backward = "2147483648"[:shared] + r.string(9 - shared, "0123456789") + r.string(1, "12")
    x = int(backward[::-1])
    return [r.choice([-1, 1]) * (x if x <= 2147483647 else x - 1000000000)]
