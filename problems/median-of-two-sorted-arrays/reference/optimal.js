function findMedianSortedArrays(nums1, nums2) {
  if (nums1.length > nums2.length) {
    return findMedianSortedArrays(nums2, nums1);
  }
  const total = nums1.length + nums2.length;
  const half = Math.ceil(total / 2);
  // Find how many of the lower half come from nums1.
  let lo = 0;
  let hi = nums1.length;
  while (lo < hi) {
    const mid = (lo + hi) >> 1;
    if (nums1[mid] < nums2[half - mid - 1]) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  const below = Math.max(nums1[lo - 1] ?? -Infinity, nums2[half - lo - 1] ?? -Infinity);
  if (total % 2 === 1) {
    return below;
  }
  const above = Math.min(nums1[lo] ?? Infinity, nums2[half - lo] ?? Infinity);
  return (below + above) / 2;
}
