LETTERS = "abcdefghijklmnopqrstuvwxyz"

def generate(r, size):
    alphabet = r.choice(["ab", "abc", "abcd", "xyz", LETTERS])
    longest = r.choice([2, 3, 5, min(size, 100)])
    words = []
    for _ in range(r.int(1, min(size, 10000))):
        if words and r.chance(0.35):
            words.append("".join(r.shuffle(list(r.choice(words).elems()))))
        else:
            words.append(r.string(r.int(0, longest), alphabet))
    return [words]

# The longest words, each in a group of its own.
def worst(r, size):
    return [[r.string(100, LETTERS) for _ in range(size)]]

def one_group(r, size):
    word = r.string(100, LETTERS)
    return [[word[cut:] + word[:cut] for cut in r.ints(size, 0, 99)]]

def short_words(r, size):
    return [[r.string(length, "abcdwxyz") for length in r.ints(size, 0, 6)]]

def all_empty(r, size):
    return [[""] * size]
