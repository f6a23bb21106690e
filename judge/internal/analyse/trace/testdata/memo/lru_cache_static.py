import functools


class Solution:
    @staticmethod
    @functools.lru_cache(maxsize=None)
    def ways(n):
        return 1 if n <= 1 else Solution.ways(n - 1) + Solution.ways(n - 2)

    def climbStairs(self, n):
        print("scratch")
        answer = self.ways(n)
        self.ways.cache_clear()
        return answer
