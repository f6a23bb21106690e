# A balanced string with some characters changed.
def generate(r, size):
    s = ""
    for _ in range(r.int(1, max(1, min(size, 100) // 2))):
        i = r.int(0, len(s))
        s = s[:i] + "()" + s[i:]
    for symbol in (r.string(r.int(0, 1 + len(s) // 5), "*") + r.string(r.int(0, 4), "()")).elems():
        i = r.int(0, len(s) - 1)
        s = s[:i] + symbol + s[i + 1:]
    return [s]

def worst(r, size):
    return ["*" * (size - 1) + "("]
