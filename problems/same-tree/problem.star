# A tree and its copy, its copy with one value changed, or its values in another shape.
def generate(r, size):
    top = r.choice([0, 1, 9, 10000])
    values = r.ints(r.int(1, min(size, 100)), -top, top)
    p = r.tree(values)
    q = list(p)
    how = r.int(0, 4)
    if how == 0:
        i = r.choice([i for i in range(len(q)) if q[i] != None])
        q[i] += -1 if q[i] > 0 else 1
    elif how == 1:
        q = r.tree(values)
    elif how == 2:
        q.pop()
    return r.shuffle([p, q])

def worst(r, size):
    tree = r.tree(r.ints(size, -10000, 10000), "zigzag")
    return [tree, tree]
