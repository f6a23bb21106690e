def generate(r, size):
    return [r.int(1, 1000 if size > 30 else size)]

def game_moves(n):
    return [n - x for x in range(1, n // 2 + 1) if n % x == 0]
