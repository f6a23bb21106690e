n = int(input())
moves = 0
while n > 1:
    n -= max(x for x in range(1, n) if n % x == 0)
    moves += 1
print("true" if moves % 2 == 1 else "false")
