def climbStairs(n):
    table = [[None] * 2 for _ in range(n + 1)]

    def ways(n, side):
        if n <= 1:
            return 1
        total = 0
        for m in (n - 1, n - 2):
            if table[m][side] is None:
                table[m][side] = ways(m, side)
            total += table[m][side]
        return total

    return ways(n, 0)
