ASCII = "".join([chr(code) for code in range(1, 128)])

# Few characters, of the kinds that formats give a meaning to.
ALPHABETS = ["ab", "#012", ":;", "/:1", ",\"\\", "\\#", " \n\t", "|$_-", "[]',", "019", "%2C&", ASCII]

def generate(r, size):
    most = min(size, 200)
    alphabet = r.choice(ALPHABETS)
    return [[r.string(r.int(0, most), alphabet) for _ in range(r.int(1, most))]]

def worst(r, size):
    return [[r.string(200, ASCII) for _ in range(size)]]

def digits(r, size):
    return [[r.string(length, "0123456789#") for length in r.shuffle(list(range(size)))]]
