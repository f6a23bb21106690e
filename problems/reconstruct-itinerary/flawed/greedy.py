class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        trip = ["JFK"]
        while usable := [ticket for ticket in tickets if ticket[0] == trip[-1]]:
            tickets.remove(min(usable))
            trip.append(min(usable)[1])
        return trip
