from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima = []
        falling: deque[int] = deque()
        for i, x in enumerate(nums):
            if i >= k and falling and falling[0] == nums[i - k]:
                falling.popleft()
            while falling and falling[-1] <= x:
                falling.pop()
            falling.append(x)
            if i >= k - 1:
                maxima.append(falling[0])
        return maxima
