LETTERS = "abcdefghijklmnopqrstuvwxyz"

def generate(r, size):
    alphabet = r.choice(["ab", "abc", "abc", "awxyz", LETTERS])
    return [r.string(r.int(1, min(size, 1000)), alphabet) for _ in range(2)]

# With no letter in common, a recursion branches at every pair.
def worst(r, size):
    return [r.string(size, LETTERS[:13]), r.string(size, LETTERS[13:])]

def two_letters(r, size):
    return [r.string(size, "ab"), r.string(size, "ab")]

def all_letters(r, size):
    return [r.string(size, LETTERS), r.string(size, LETTERS)]

def identical(r, size):
    return [r.string(size, LETTERS)] * 2
