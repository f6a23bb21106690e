def chart(r, rows, columns, cells):
    return [[list(r.string(columns, cells).elems()) for _ in range(rows)]]

def generate(r, size):
    side = min(size, 300)
    return chart(r, r.int(1, side), r.int(1, side), r.choice(["01", "01", "001", "011", "00111"]))

def worst(r, size):
    return [[["1"] * size for _ in range(size)]]

def chequered(r, size):
    row = ["1", "0"] * size
    return [[row[i % 2:i % 2 + size] for i in range(size)]]

# One island, a single cell wide, that winds over the whole chart.
def snake(r, size):
    water = ["0"] * (size - 1)
    rows = [["1"] * size, water + ["1"], ["1"] * size, ["1"] + water]
    return [[rows[i % 4] for i in range(size)]]

# At three fifths land, islands come in every size.
def ragged(r, size):
    return chart(r, size, size, "00111")
