# A piece of this word and its mirror image collide under hashes that wrap around.
def thue_morse(r, size):
    word = "a"
    while len(word) < size:
        word += "".join(["b" if c == "a" else "a" for c in word.elems()])
    return [word[:size]]
