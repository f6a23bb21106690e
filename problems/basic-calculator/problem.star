LIMIT = 2147483647

def computable(s):
    for mark in "+-()".elems():
        s = s.replace(mark, " " + mark + " ")
    outer, total, sign, last = [], 0, 1, "("
    for token in s.split():
        after_term = last not in ("+", "-", "(")
        if token == "+" or token == "-":
            if not after_term and (token, last) != ("-", "("):
                return False
            sign = 1 if token == "+" else -1
        elif token == ")":
            if not after_term or not outer:
                return False
            before, sign = outer.pop()
            total = before + sign * total
        elif after_term:
            return False
        elif token == "(":
            outer.append((total, sign))
            total, sign = 0, 1
        elif (token[0] == "0" and token != "0") or int(token) > LIMIT:
            return False
        else:
            total += sign * int(token)
        if abs(total) > LIMIT:
            return False
        last = token
    return not outer and last not in ("+", "-", "(")

# The tokens of an expression with that many numbers.
def expression(r, numbers, bound):
    tokens = ["-"] if r.chance(0.25) else []
    while numbers:
        if r.chance(0.35):
            inside = r.int(1, numbers)
            tokens += ["("] + expression(r, inside, bound) + [")"]
            numbers -= inside
        else:
            tokens.append(str(r.int(0, bound)))
            numbers -= 1
        tokens.append(r.string(1, "+--"))
    return tokens[:-1]

def generate(r, size):
    numbers = r.int(1, min(size, 10000))
    tokens = expression(r, numbers, r.choice([9, 9, 200, LIMIT // numbers]))
    gaps = r.choice([[""], ["", " "], ["", "", "  "]])
    return [r.choice(gaps) + "".join([token + r.choice(gaps) for token in tokens])]

# Many short brackets in a row.
def worst(r, size):
    return ["".join(["-(%d-%d)" % (x // 10, x % 10) for x in r.ints(max(1, size // 6), 0, 99)])]

def nested(r, size):
    return ["".join(["%d-(" % x for x in r.ints(size, 0, 999)]) + "7" + ")" * size]
