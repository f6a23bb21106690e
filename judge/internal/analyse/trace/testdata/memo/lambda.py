from functools import cache

ways = cache(lambda n: 1 if n <= 1 else ways(n - 1) + ways(n - 2))
print(ways(int(input())))
