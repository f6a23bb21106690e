class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        unused = {(a, b) for a, b in tickets}
        backwards: list[str] = []

        def visit(airport: str) -> None:
            while usable := [ticket for ticket in unused if ticket[0] == airport]:
                unused.remove(min(usable))
                visit(min(usable)[1])
            backwards.append(airport)

        visit("JFK")
        return backwards[::-1]
