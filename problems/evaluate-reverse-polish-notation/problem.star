OPERATORS = ["+", "-", "*", "/"]
TOKENS = set(OPERATORS + [str(x) for x in range(-200, 201)])

# The result, or None if the operation is not allowed.
def apply(operator, a, b):
    if operator == "/":
        if b == 0:
            return None
        value = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    else:
        value = {"+": a + b, "-": a - b, "*": a * b}[operator]
    return value if -2147483648 <= value and value <= 2147483647 else None

def computable(tokens):
    stack = []
    for token in tokens:
        if token not in TOKENS:
            return False
        if token not in OPERATORS:
            stack.append(int(token))
            continue
        if len(stack) < 2:
            return False
        b = stack.pop()
        stack.append(apply(token, stack.pop(), b))
        if stack[-1] == None:
            return False
    return len(stack) == 1

def expression(r, numbers, eagerness):
    bound = r.choice([3, 12, 200])
    tokens, stack = [], []
    while numbers or len(stack) > 1:
        if len(stack) > 1 and (not numbers or r.chance(eagerness)):
            b = stack.pop()
            a = stack.pop()
            tokens.append(r.choice([o for o in OPERATORS if apply(o, a, b) != None]))
            stack.append(apply(tokens[-1], a, b))
        else:
            stack.append(r.int(-bound, bound))
            tokens.append(str(stack[-1]))
            numbers -= 1
    return [tokens]

def generate(r, size):
    most = (min(size, 9999) + 1) // 2
    return expression(r, r.int((most + 1) // 2, most), 0.5)

# All the numbers come first.
def worst(r, size):
    return expression(r, (size + 1) // 2, 0.0)
