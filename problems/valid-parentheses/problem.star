CLOSER = {"(": ")", "[": "]", "{": "}"}

def balanced(r, pairs):
    text = []
    owed = []
    for opener in r.string(pairs, "([{").elems():
        while owed and r.chance(0.4):
            text.append(owed.pop())
        text.append(opener)
        owed.append(CLOSER[opener])
    return text + reversed(owed)

# Random brackets are nearly never valid, so this spoils a valid text in one place.
def generate(r, size):
    if size < 2 or r.chance(0.1):
        return [r.string(r.int(1, min(size, 10000)), "()[]{}")]
    text = balanced(r, r.int(1, min(size, 10000) // 2))
    i = r.int(0, len(text) - 2)
    change = r.choice(["none", "none", "swap", "swap", "replace", "drop"])
    if change == "swap":
        text[i], text[i + 1] = text[i + 1], text[i]
    elif change == "replace":
        text[i] = r.string(1, "()[]{}")
    elif change == "drop":
        text.pop(i + r.int(0, 1))
    return ["".join(text)]

# Nested as deeply as possible. An odd size is rounded up, or its length would give it away.
def worst(r, size):
    openers = r.string((size + 1) // 2, "([{")
    return [openers + "".join([CLOSER[c] for c in openers[::-1].elems()])]

def wrong_last(r, size):
    return ["(" + worst(r, size - 2)[0] + "]"]

def long_mixed(r, size):
    return ["".join(balanced(r, size // 2))]

def only_open(r, size):
    return [r.string(size, "([{")]
