def check(args, got, expected):
    n, prerequisites = args
    if not expected:
        return "gives a plan, but the rules form a cycle, so the answer is []" if got else None
    if not got:
        return "gives no plan, but there is one"
    place = {}
    for i, course in enumerate(got):
        if course < 0 or course >= n:
            return "lists %d, which is not a course" % course
        if course in place:
            return "lists course %d twice" % course
        place[course] = i
    for course in range(n):
        if course not in place:
            return "leaves out course %d" % course
    for a, b in prerequisites:
        if place[a] < place[b]:
            return "puts course %d before its prerequisite %d" % (a, b)
    return None

# Rules that all point one way along a hidden order, and sometimes one that closes a cycle.
def generate(r, size):
    n = r.int(1, min(size, 2000))
    pairs = one_way(r, n, r.int(0, 2 * n))
    if pairs and r.chance(0.35):
        a, b = r.choice(pairs)
        further = [d for c, d in pairs if c == b]
        pairs.append((r.choice(further) if further else b, a))
    return renumber(r, n, pairs)

def one_way(r, n, m):
    return [(max(a, b), min(a, b)) for a, b in zip(r.ints(m, 0, n - 1), r.ints(m, 0, n - 1)) if a != b]

def renumber(r, n, pairs):
    name = r.shuffle(list(range(n)))
    return [n, r.shuffle([[name[a], name[b]] for a, b in set(pairs)])]

# Each course needs the two before it: one plan, and exponentially many paths.
def ladder(n):
    return [(a, a - step) for a in range(n) for step in (1, 2) if a >= step]

def worst(r, size):
    return renumber(r, size, ladder(size))

def ring(r, size):
    return renumber(r, size, [(a, (a + 1) % size) for a in range(size)])

def crowded(r, size):
    return renumber(r, size, one_way(r, size, 5 * size))

def late_cycle(r, size):
    return [size, [list(p) for p in ladder(size - 2)] + [[size - 2, size - 1], [size - 1, size - 2]]]

def every_pair(r, size):
    return renumber(r, size, [(a, b) for a in range(size) for b in range(a)])

# Many rules among few courses, and perhaps a cycle or two: a course has several prerequisites, few of them on a cycle.
def tangled(r, size):
    n = r.int(3, max(3, min(size, 60)))
    share = r.choice([0.5, 0.7, 0.9])
    pairs = [(a, b) for a in range(n) for b in range(a) if r.chance(share)]
    for _ in range(r.choice([0, 0, 1, 1, 1, 2])):
        a = r.int(1, n - 1)
        pairs.append((max(0, a - r.int(1, 2)), a))
    return renumber(r, n, pairs)
