EMPTY = 2147483647

def floor(r, rows, columns, walls, gates):
    rooms = [[-1 if v < walls else EMPTY for v in r.ints(columns, 0, 99)] for _ in range(rows)]
    for _ in range(gates):
        rooms[r.int(0, rows - 1)][r.int(0, columns - 1)] = 0
    return [rooms]

def generate(r, size):
    side = min(size, 250)
    return floor(r, r.int(1, side), r.int(1, side), r.choice([10, 25, 35]), r.int(1, 3))

def worst(r, size):
    return floor(r, size, size, 0, 1)

def scattered(r, size):
    return floor(r, size, size, 25, 4 * size)

def corridor(r, size):
    wall = [-1] * (size - 1)
    rooms = [list([[EMPTY] * size, wall + [EMPTY], [EMPTY] * size, [EMPTY] + wall][y % 4]) for y in range(size)]
    rooms[0][0] = 0
    return [rooms]
