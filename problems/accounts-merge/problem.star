def names_agree(accounts):
    names = {}
    return all([names.setdefault(s, a[0]) == a[0] for a in accounts for s in a[1:]])

# Each name draws from its own stock of addresses.
def generate(r, size):
    n = r.int((min(size, 1000) + 1) // 2, min(size, 1000))
    names = ["Shop", "Club"][:r.choice([1, 1, 2])]
    stock = r.choice([n, n + 2, 3 * n])
    accounts = []
    for _ in range(n):
        owner = r.int(0, len(names) - 1)
        accounts.append([names[owner]] + ["%s%d@x.io" % ("ab"[owner], i) for i in r.ints(r.int(1, 3), 0, stock)])
    return [accounts]

# One long chain, in which each account shares an address with the next.
def worst(r, size):
    return [r.shuffle([["Shop"] + r.shuffle(["box%d@mail.example" % (8 * i + j) for j in range(9)]) for i in range(size)])]
