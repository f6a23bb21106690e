# Mostly at least three by three, with more X on the border than inside, so that there is something to fill.
def generate(r, size):
    side = min(size, 200)
    rows, columns = r.int(min(3, side), side), r.int(min(3, side), side)
    border, inside = r.choice(["XO", "XXO", "XXXXXO"]), r.choice(["XO", "XOO"])
    return [[[r.string(1, border if y in (0, rows - 1) or x in (0, columns - 1) else inside) for x in range(columns)] for y in range(rows)]]

def worst(r, size):
    return [[list(r.string(size, "XXOOO").elems()) for _ in range(size)]]

# One great region, which in the end does or does not reach the border.
def lake(r, size):
    board = [["X" if y in (0, size - 1) or x in (0, size - 1) else "O" for x in range(size)] for y in range(size)]
    board[-1][max(0, size - 2)] = r.choice(["X", "O"])
    return [board]
