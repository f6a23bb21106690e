func accountsMerge(accounts [][]string) [][]string {
	for i, account := range accounts {
		for j := i + 1; j < len(accounts); j++ {
			for _, address := range accounts[j][1:] {
				if slices.Contains(account[1:], address) {
					accounts[i] = append(account, accounts[j][1:]...)
					return accountsMerge(slices.Delete(accounts, j, j+1))
				}
			}
		}
	}
	for i, account := range accounts {
		slices.Sort(account[1:])
		accounts[i] = slices.Compact(account)
	}
	return accounts
}
