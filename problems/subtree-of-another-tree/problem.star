# The subtree whose top is item `top` of the level order.
def subtree(tree, top):
    nodes = [i for i in range(len(tree)) if tree[i] != None]
    inside, out = set([top]), [tree[top]]
    for rank, at in enumerate(nodes):
        if at in inside:
            for child in (2 * rank + 1, 2 * rank + 2):
                inside.add(child)
                out.append(tree[child] if child < len(tree) else None)
    while out[-1] == None:
        out.pop()
    return out

# A subtree as it is, with a leaf gone, with a value changed, or in another shape.
def generate(r, size):
    pool = r.choice([[1], [0, 1], [1, 2, 12, -2], list(range(10))])
    most = min(size, 2000)
    root = r.tree([r.choice(pool) for _ in range(r.int((most + 1) // 2, most))])
    nodes = [i for i in range(len(root)) if root[i] != None]
    sub = subtree(root, nodes[r.int(0, r.int(0, len(nodes) - 1))])[:1000]
    how = r.int(0, 4)
    if how == 0 and len(sub) > 1:
        sub.pop()
    elif how == 1:
        sub[r.choice([i for i in range(len(sub)) if sub[i] != None])] = r.choice(pool)
    elif how == 2:
        sub = r.tree(inorder(sub))
    return [root, sub]

# Two paths of equal values: every attempt fails only at the very end.
def worst(r, size):
    return [r.tree([1] * size, "left"), r.tree([2] + [1] * (size // 2 - 1), "left")]
