import (
	"math"
	"sort"
)

func findMedianSortedArrays(nums1 []int, nums2 []int) float64 {
	m, n := len(nums1), len(nums2)
	if m > n {
		return findMedianSortedArrays(nums2, nums1)
	}
	half := (m + n + 1) / 2
	// The lower half is nums1[:i] and nums2[:j].
	i := sort.Search(m, func(i int) bool { return nums1[i] >= nums2[half-i-1] })
	j := half - i
	below := max(valueAt(nums1, i-1), valueAt(nums2, j-1))
	if (m+n)%2 == 1 {
		return below
	}
	return (below + min(valueAt(nums1, i), valueAt(nums2, j))) / 2
}

func valueAt(nums []int, i int) float64 {
	if i < 0 {
		return math.Inf(-1)
	}
	if i >= len(nums) {
		return math.Inf(1)
	}
	return float64(nums[i])
}
