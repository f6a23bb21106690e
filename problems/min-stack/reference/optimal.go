type layer struct{ value, least int }

type MinStack struct{ layers []layer }

func Constructor() MinStack {
	return MinStack{}
}

func (s *MinStack) Push(val int) {
	least := val
	if len(s.layers) > 0 && s.GetMin() < val {
		least = s.GetMin()
	}
	s.layers = append(s.layers, layer{val, least})
}

func (s *MinStack) Pop() {
	s.layers = s.layers[:len(s.layers)-1]
}

func (s *MinStack) Top() int {
	return s.layers[len(s.layers)-1].value
}

func (s *MinStack) GetMin() int {
	return s.layers[len(s.layers)-1].least
}
