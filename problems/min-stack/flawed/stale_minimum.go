type MinStack struct {
	values []int
	least  int
}

func Constructor() MinStack {
	return MinStack{}
}

func (s *MinStack) Push(val int) {
	if len(s.values) == 0 || val < s.least {
		s.least = val
	}
	s.values = append(s.values, val)
}

func (s *MinStack) Pop() {
	s.values = s.values[:len(s.values)-1]
}

func (s *MinStack) Top() int {
	return s.values[len(s.values)-1]
}

func (s *MinStack) GetMin() int {
	return s.least
}
