func minMeetingRooms(intervals [][]int) int {
	var starts, ends []int
	for _, meeting := range intervals {
		starts = append(starts, meeting[0])
		ends = append(ends, meeting[1])
	}
	sort.Ints(starts)
	sort.Ints(ends)
	reused := 0
	for _, start := range starts {
		if ends[reused] <= start {
			reused++
		}
	}
	return len(intervals) - reused
}
