def levels(root):
    depths, parent = [], -1
    for value in root:
        if value == None:
            parent += 1
        else:
            depths.append(depths[parent] + 1 if depths else 1)
    return depths[-1] if depths else 0

# The tree in which node i + 1, in level order, has the parent parents[i].
def written(r, parents, top):
    values = r.ints(len(parents) + 1, 0, top)
    out, at = [values[0]], -1
    for parent, value in zip(parents, values[1:]):
        out += [None] * (parent - at) + [value]
        at = parent
    return [out]

def random_parents(r, n):
    return sorted([r.int(0, i) for i in range(n - 1)])

def generate(r, size):
    return written(r, random_parents(r, r.int(1, min(size, 10000))), r.choice([9, 99]))

def bushy(r, size):
    return written(r, random_parents(r, size), 10000)

# As deep as allowed.
def worst(r, size):
    width = (size + 997) // 999
    return written(r, [i // width * width for i in range(size - 1)], 10000)

def star(r, size):
    return written(r, [0] * (size - 1), 10000)
