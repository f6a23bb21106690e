func reverseBits(n uint32) uint32 {
	var mirrored uint32
	for i := 0; i < 32; i++ {
		mirrored = mirrored<<1 | n&1
		n >>= 1
	}
	return mirrored
}
