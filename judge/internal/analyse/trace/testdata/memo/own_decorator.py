def memoise(function):
    known = {}

    def wrapper(*args):
        if args not in known:
            known[args] = function(*args)
        return known[args]

    return wrapper


@memoise
def climbStairs(n):
    return 1 if n <= 1 else climbStairs(n - 1) + climbStairs(n - 2)
