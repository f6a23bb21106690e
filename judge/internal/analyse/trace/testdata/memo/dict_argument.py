def climbStairs(n, memo=None):
    if memo is None:
        memo = {}
    if n in memo:
        return memo[n]
    memo[n] = 1 if n <= 1 else climbStairs(n - 1, memo) + climbStairs(n - 2, memo)
    return memo[n]
