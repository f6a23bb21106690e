func stoneGame(piles []int) bool {
	alice, bob := 0, 0
	for i := 0; i < len(piles); i += 2 {
		alice += piles[i]
		bob += piles[i+1]
	}
	return alice > bob
}
