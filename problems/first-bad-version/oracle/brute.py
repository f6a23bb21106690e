class Solution:
    def firstBadVersion(self, n: int) -> int:
        return 1 + sum(not isBadVersion(version) for version in range(1, n + 1))
