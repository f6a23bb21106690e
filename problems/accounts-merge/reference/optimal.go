import "slices"

func accountsMerge(accounts [][]string) [][]string {
	parent := make([]int, len(accounts))
	root := func(i int) int {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	firstListed := map[string]int{}
	for i, account := range accounts {
		parent[i] = i
		for _, address := range account[1:] {
			if other, seen := firstListed[address]; seen {
				parent[root(i)] = root(other)
			} else {
				firstListed[address] = i
			}
		}
	}
	owned := map[int][]string{}
	for address, i := range firstListed {
		owner := root(i)
		owned[owner] = append(owned[owner], address)
	}
	var merged [][]string
	for owner, addresses := range owned {
		slices.Sort(addresses)
		merged = append(merged, append([]string{accounts[owner][0]}, addresses...))
	}
	return merged
}
