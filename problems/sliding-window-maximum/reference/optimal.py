from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima = []
        falling: deque[int] = deque()  # indices, with falling values
        for i, x in enumerate(nums):
            while falling and nums[falling[-1]] <= x:
                falling.pop()
            falling.append(i)
            if falling[0] == i - k:
                falling.popleft()
            if i >= k - 1:
                maxima.append(nums[falling[0]])
        return maxima
