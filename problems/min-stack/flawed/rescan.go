type MinStack struct{ values []int }

func Constructor() MinStack { return MinStack{} }

func (s *MinStack) Push(val int) { s.values = append(s.values, val) }

func (s *MinStack) Pop() { s.values = s.values[:len(s.values)-1] }

func (s *MinStack) Top() int { return s.values[len(s.values)-1] }

func (s *MinStack) GetMin() int { return slices.Min(s.values) }
