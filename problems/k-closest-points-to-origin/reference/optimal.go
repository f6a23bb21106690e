import "math/rand"

func kClosest(points [][]int, k int) [][]int {
	distance := func(i int) int {
		return points[i][0]*points[i][0] + points[i][1]*points[i][1]
	}
	low, high := 0, len(points)-1
	for low < high {
		pivot := distance(low + rand.Intn(high-low+1))
		left, right := low, high
		for left <= right {
			switch {
			case distance(left) < pivot:
				left++
			case distance(right) > pivot:
				right--
			default:
				points[left], points[right] = points[right], points[left]
				left++
				right--
			}
		}
		if k-1 <= right {
			high = right
		} else {
			low = left
		}
	}
	return points[:k]
}
