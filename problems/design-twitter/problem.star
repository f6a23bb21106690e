def session(r, n, users, menu):
    ids = r.distinct(min(n, 10001), 0, min(10000, 2 * n))
    calls, args = ["Twitter"], [[]]
    for i in range(n):
        name = r.choice(menu)
        if i == n - 1 or (name == "postTweet" and not ids):
            name = "getNewsFeed"
        user = r.int(1, users)
        calls.append(name)
        if name == "postTweet":
            args.append([user, ids.pop()])
        elif name == "getNewsFeed":
            args.append([user])
        else:
            args.append([user, (user + r.int(0, users - 2)) % users + 1])
    return [calls, args]

# Few users, so that follows repeat and feeds fill up.
def generate(r, size):
    n = min(size, 30000)
    menu = ["postTweet"] * r.choice([3, 7]) + ["getNewsFeed", "getNewsFeed", "follow", "follow", "unfollow"]
    return session(r, r.int((n + 1) // 2, n), r.int(2, min(500, 3 + n // 100)), menu)

def worst(r, size):
    return session(r, min(size, 30000), 500, ["postTweet"] * 6 + ["follow"] * 7 + ["unfollow"] * 4 + ["getNewsFeed"])
