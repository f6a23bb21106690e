LOW, HIGH = -2147483648, 2147483647

def script(names, values):
    return [["MinStack"] + names, [[]] + [[v] if name == "push" else [] for name, v in zip(names, values)]]

def random_calls(r, n):
    menu = ["push", "push", "push", "pop", "pop", "top", "getMin", "getMin"]
    names, height = [], 0
    for i in r.ints(n, 0, len(menu) - 1):
        name = menu[i] if height else "push"
        if name == "push":
            height += 1
        elif name == "pop":
            height -= 1
        names.append(name)
    return names

def generate(r, size):
    most = min(size, 29999)
    n = r.int((most + 1) // 2, most)
    pool = r.choice([[0, 1], [-1, 0, 1], list(range(-9, 10)), [LOW, HIGH, 0], [1000, 1001]])
    return script(random_calls(r, n), [pool[i] for i in r.ints(n, 0, len(pool) - 1)])

# A tall stack, asked for its minimum over and over.
def worst(r, size):
    pushes = size // 2
    return script(["push"] * pushes + ["getMin"] * (size - 1 - pushes), r.ints(size, LOW, HIGH))

# Each pop removes a minimum, many of them tied.
def fill_and_drain(r, size):
    k = size // 3
    names = ["push"] * k + ["getMin", "pop"] * k
    return script(names[:size - 1], sorted(r.ints(k, -k, k), reverse = True) + [0] * size)

def wander(r, size):
    return script(random_calls(r, size), r.ints(size, LOW, HIGH))
