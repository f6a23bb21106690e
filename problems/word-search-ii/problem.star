LETTERS = "abcdefghijklmnopqrstuvwxyz"

def grid(r, rows, columns, alphabet):
    return [list(r.string(columns, alphabet).elems()) for _ in range(rows)]

# The letters along a walk. One that may cross itself gives a near miss.
def traced(r, board, length, may_cross):
    path = [(r.int(0, len(board) - 1), r.int(0, len(board[0]) - 1))]
    for _ in range(length - 1):
        y, x = path[-1]
        steps = [
            (a, b)
            for a, b in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            if 0 <= a and a < len(board) and 0 <= b and b < len(board[0]) and (may_cross or (a, b) not in path)
        ]
        if steps:
            path.append(r.choice(steps))
    return "".join([board[y][x] for y, x in path])

def generate(r, size):
    alphabet = r.choice(["ab", "abc", "abcz", LETTERS])
    side = min(2 + size // 4, 5)
    board = grid(r, r.int(1, side), r.int(1, side), alphabet)
    words = []
    for how in r.ints(r.int(1, min(size, 1000)), 0, 4):
        length = r.int(1, min(size + 1, 10))
        if how == 0:
            words.append(r.string(length, alphabet))
        elif how == 1 and words:
            words.append(r.choice(words)[:length])
        else:
            words.append(traced(r, board, length, how == 2))
    return [board, list(set(words))]

def full_board(r, size):
    board = grid(r, 12, 12, LETTERS)
    words = [traced(r, board, r.int(3, 10), r.chance(0.5)) for _ in range(100)]
    return [board, r.shuffle(list(set(words + [r.string(7, LETTERS) for _ in range(size - 100)])))]

# Every word starts well from nearly every cell, and all its letters are on the board.
def worst(r, size):
    board = [["a"] * 12 for _ in range(10)] + [list(row.elems()) for row in ["bcdefghijklm", "nopqrstuvwxy"]]
    endings = [[LETTERS[1 + code // unit % 24] for unit in (1, 24, 576, 13824)] for code in r.distinct(size, 0, 331775)]
    return [board, ["aaaaaa" + "".join(ending) for ending in endings]]
