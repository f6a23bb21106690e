import "math/bits"

func reverseBits(n int) int {
	return int(bits.Reverse32(uint32(n)))
}
