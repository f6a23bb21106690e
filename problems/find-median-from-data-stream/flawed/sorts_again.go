type MedianFinder struct{ nums []int }

func Constructor() MedianFinder { return MedianFinder{} }

func (m *MedianFinder) AddNum(num int) { m.nums = append(m.nums, num) }

func (m *MedianFinder) FindMedian() float64 {
	slices.Sort(m.nums)
	n := len(m.nums)
	return float64(m.nums[(n-1)/2]+m.nums[n/2]) / 2
}
