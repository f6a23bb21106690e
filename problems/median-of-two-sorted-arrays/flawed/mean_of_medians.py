from statistics import mean, median


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        return mean(median(nums) for nums in (nums1, nums2) if nums)
