class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> onward = new HashMap<>();
        for (List<String> ticket : tickets) {
            onward.computeIfAbsent(ticket.get(0), origin -> new PriorityQueue<>()).add(ticket.get(1));
        }
        LinkedList<String> trip = new LinkedList<>();
        visit("JFK", onward, trip);
        return trip;
    }

    private void visit(String airport, Map<String, PriorityQueue<String>> onward, LinkedList<String> trip) {
        PriorityQueue<String> destinations = onward.get(airport);
        while (destinations != null && !destinations.isEmpty()) {
            visit(destinations.poll(), onward, trip);
        }
        trip.addFirst(airport);
    }
}
