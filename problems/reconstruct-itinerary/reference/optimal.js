function findItinerary(tickets) {
  const onward = new Map(tickets.flat().map((airport) => [airport, []]));
  for (const [origin, destination] of tickets) {
    onward.get(origin).push(destination);
  }
  for (const destinations of onward.values()) {
    destinations.sort().reverse();
  }
  const backwards = [];
  function visit(airport) {
    const destinations = onward.get(airport);
    while (destinations.length > 0) {
      visit(destinations.pop());
    }
    backwards.push(airport);
  }
  visit("JFK");
  return backwards.reverse();
}
