def climbStairs(n):
    busy = [0] * (n + 1)

    def ways(n):
        busy[n] = 1
        total = 1 if n <= 1 else ways(n - 1) + ways(n - 2)
        busy[n] = 0
        return total

    return ways(n)
