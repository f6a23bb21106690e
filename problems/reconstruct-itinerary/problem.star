def has_trip(tickets):
    surplus, onward = {"JFK": -1}, {}
    for a, b in tickets:
        surplus[a] = surplus.get(a, 0) + 1
        surplus[b] = surplus.get(b, 0) - 1
        onward.setdefault(a, []).append(b)
    stack = ["JFK"]
    while stack:
        stack.extend(onward.pop(stack.pop(), []))
    return not onward and max(surplus.values()) <= 0

def wander(r, start, airports, n):
    tickets, at = [], start
    for _ in range(n):
        to = r.choice([a for a in airports if a != at])
        tickets.append([at, to])
        at = to
    return tickets

def generate(r, size):
    n = min(size, 300)
    others = r.shuffle(["AKL", "AMS", "BOG", "JFA", "JNB", "LIM", "OSL", "ZRH"])[:r.int(2, 6)]
    return [r.shuffle(wander(r, "JFK", ["JFK"] + others, r.int((n + 1) // 2, n)))]

def worst(r, size):
    airports = ["JFK", "AKL"] + [r.string(3, "ABJKYZ") for _ in range(size // 8)]
    return [r.shuffle(wander(r, "JFK", airports, min(size, 300)))]

# The first choice leads into a maze with no way back to the one round trip that must come before it.
def trap(r, size):
    maze = wander(r, "AKL", ["AKL", "AMS", "BOG", "CAI", "DEL", "LIM", "OSL"], size - 3)
    return [r.shuffle([["JFK", "AKL"], ["JFK", "ZRH"], ["ZRH", "JFK"]] + maze)]
