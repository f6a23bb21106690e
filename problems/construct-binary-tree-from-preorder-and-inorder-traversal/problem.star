# A node leaves the stack when the in-order walk reaches it.
def one_tree(first, middle):
    stack, at = [], 0
    for value in first:
        stack.append(value)
        while stack and at < len(middle) and stack[-1] == middle[at]:
            stack.pop()
            at += 1
    return not stack and at == len(middle)

def walks(r, values):
    first, spans = [], [(0, len(values) - 1)]
    while spans:
        lo, hi = spans.pop()
        if lo <= hi:
            top = r.int(lo, hi)
            first.append(values[top])
            spans += [(top + 1, hi), (lo, top - 1)]
    return [first, values]

def generate(r, size):
    n = r.int(1, min(size, 3000))
    top = r.choice([n, n, 3000])
    return walks(r, r.distinct(n, -top, top))

def bushy(r, size):
    return walks(r, r.distinct(size, -3000, 3000))

# Only left children: each root is last in its range.
def worst(r, size):
    values = r.distinct(size, -3000, 3000)
    return [values, values[::-1]]

def right_path(r, size):
    values = r.distinct(size, -3000, 3000)
    return [values, values]
