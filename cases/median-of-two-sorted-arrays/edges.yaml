cases:
  - name: first is empty
    input: {nums1: [], nums2: [3]}
    output: 3.0
  - name: second is empty
    input: {nums1: [2, 5], nums2: []}
    output: 3.5
  - name: first is all lower
    input: {nums1: [1, 2], nums2: [5, 6, 7, 8]}
    output: 5.5
  - name: first is all higher
    input: {nums1: [7, 8, 9], nums2: [1]}
    output: 7.5
  - name: all equal
    input: {nums1: [4, 4], nums2: [4, 4]}
    output: 4.0
  - name: negative half
    input: {nums1: [-2], nums2: [-1]}
    output: -1.5
  - name: half of a large sum
    input: {nums1: [999999], nums2: [1000000]}
    output: 999999.5
