from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        if len(nums1) > len(nums2):
            nums1, nums2 = nums2, nums1
        m, n = len(nums1), len(nums2)
        half = (m + n + 1) // 2
        lo, hi = 0, m
        while lo < hi:
            mid = (lo + hi) // 2
            if nums1[mid] < nums2[half - mid - 1]:
                lo = mid + 1
            else:
                hi = mid
        i, j = lo, half - lo
        below = max(nums1[i - 1] if i > 0 else -inf, nums2[j - 1] if j > 0 else -inf)
        if (m + n) % 2 == 1:
            return below
        above = min(nums1[i] if i < m else inf, nums2[j] if j < n else inf)
        return (below + above) // 2
