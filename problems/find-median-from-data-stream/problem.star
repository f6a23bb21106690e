# A digest tells 0.0 from -0.0, so the values of each large case have one sign.
def alternate(values, size):
    calls = ["findMedian" if i % 2 else "addNum" for i in range(size)]
    return [["MedianFinder"] + calls, [[]] + [[] if i % 2 else [values[i]] for i in range(size)]]

def worst(r, size):
    return alternate(r.ints(size, 1, 100000), size)

def rising(r, size):
    return alternate(sorted(r.ints(size, 1, 100000)), size)

def falling(r, size):
    return alternate(sorted(r.ints(size, -100000, -1), reverse = True), size)
