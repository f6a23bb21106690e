def worst(r, size):
    digits = r.shuffle(list("123456789".elems()))
    rows, columns = [[3 * band + i for band in r.distinct(3, 0, 2) for i in r.distinct(3, 0, 2)] for _ in range(2)]
    return [[[digits[(3 * y + y // 3 + x) % 9] for x in columns] for y in rows]]

def shared_groups(a, b):
    return (a // 9 == b // 9, a % 9 == b % 9, a // 27 == b // 27 and a % 9 // 3 == b % 9 // 3)

# Part of a solved board, and often one digit placed just twice, in a single group or in none.
def generate(r, size):
    solved = worst(r, size)[0]
    cells = ["."] * 81
    for i in r.distinct(r.int(0, min(size, 81)), 0, 80):
        cells[i] = solved[i // 9][i % 9]
    if r.chance(0.8):
        digit = r.string(1, "123456789")
        cells = ["." if cell == digit else cell for cell in cells]
        group = r.int(0, 3)
        wanted = (group == 0, group == 1, group == 2)
        a = r.int(0, 80)
        cells[a] = digit
        cells[r.choice([b for b in range(81) if shared_groups(a, b) == wanted])] = digit
    return [[cells[i:i + 9] for i in range(0, 81, 9)]]
