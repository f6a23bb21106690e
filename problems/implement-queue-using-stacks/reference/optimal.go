type MyQueue struct{ inbox, outbox []int }

func Constructor() MyQueue {
	return MyQueue{}
}

func (q *MyQueue) Push(x int) {
	q.inbox = append(q.inbox, x)
}

func (q *MyQueue) Pop() int {
	front := q.Peek()
	q.outbox = q.outbox[:len(q.outbox)-1]
	return front
}

func (q *MyQueue) Peek() int {
	if len(q.outbox) == 0 {
		for top := len(q.inbox) - 1; top >= 0; top-- {
			q.outbox = append(q.outbox, q.inbox[top])
			q.inbox = q.inbox[:top]
		}
	}
	return q.outbox[len(q.outbox)-1]
}

func (q *MyQueue) Empty() bool {
	return len(q.inbox) == 0 && len(q.outbox) == 0
}
