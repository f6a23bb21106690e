# The word follows a walk, which may cross itself and may have one letter changed.
def generate(r, size):
    side = min(size, 6)
    rows, columns = r.int(max(1, side - 2), side), r.int(max(1, side - 2), side)
    letters = r.choice(["ab", "abA", "abcZ"])
    board = [list(r.string(columns, letters).elems()) for _ in range(rows)]
    path = [(r.int(0, rows - 1), r.int(0, columns - 1))]
    crosses = r.chance(0.5)
    for _ in range(r.int(0, min(14, rows * columns))):
        y, x = path[-1]
        near = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
        near = [(a, b) for a, b in near if 0 <= a and a < rows and 0 <= b and b < columns and (crosses or (a, b) not in path)]
        if near:
            path.append(r.choice(near))
    word = [board[y][x] for y, x in path]
    if r.chance(0.3):
        word[r.int(0, len(word) - 1)] = r.string(1, letters)
    return [board, "".join(word)]

# Every path matches until the last letter, which is absent or walled off in a corner.
def worst(r, size):
    side = max(3, min(size, 6))
    board = [["a"] * side for _ in range(side)]
    board[-1][-1], board[-1][-2], board[-2][-1] = r.choice(["a", "b", "b"]), "c", "c"
    return [board, "a" * r.int(7, 10) + "b"]
