class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        def trips(at: str, left: list[list[str]]) -> set[tuple[str, ...]]:
            if not left:
                return {(at,)}
            choices = {b: i for i, (a, b) in enumerate(left) if a == at}
            return {(at, *rest) for b, i in choices.items() for rest in trips(b, left[:i] + left[i + 1:])}

        return list(min(trips("JFK", tickets)))
