import "math/bits"

func hammingWeight(n uint32) int {
	return bits.OnesCount32(n)
}
