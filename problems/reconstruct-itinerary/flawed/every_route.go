func findItinerary(tickets [][]string) []string {
	slices.SortFunc(tickets, func(a, b []string) int { return strings.Compare(a[1], b[1]) })
	used := make([]bool, len(tickets))
	var finish func(route []string) []string
	finish = func(route []string) []string {
		if len(route) > len(tickets) {
			return route
		}
		for i, ticket := range tickets {
			if !used[i] && ticket[0] == route[len(route)-1] {
				used[i] = true
				if whole := finish(append(route, ticket[1])); whole != nil {
					return whole
				}
				used[i] = false
			}
		}
		return nil
	}
	return finish([]string{"JFK"})
}
