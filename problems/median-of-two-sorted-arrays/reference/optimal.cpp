class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int m = nums1.size(), n = nums2.size();
        if (m > n) {
            return findMedianSortedArrays(nums2, nums1);
        }
        int half = (m + n + 1) / 2;
        // Find how many of the lower half come from nums1.
        int lo = 0, hi = m;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (nums1[mid] < nums2[half - mid - 1]) {
                lo = mid + 1;
            } else {
                hi = mid;
            }
        }
        int i = lo, j = half - lo;
        int below = max(i > 0 ? nums1[i - 1] : INT_MIN, j > 0 ? nums2[j - 1] : INT_MIN);
        if ((m + n) % 2 == 1) {
            return below;
        }
        int above = min(i < m ? nums1[i] : INT_MAX, j < n ? nums2[j] : INT_MAX);
        return (below + above) / 2.0;
    }
};
