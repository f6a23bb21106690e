class Twitter:
    def __init__(self) -> None:
        self.tweets: list[list[int]] = [[] for _ in range(501)]
        self.authors = [{user} for user in range(501)]

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets[userId].append(tweetId)

    def getNewsFeed(self, userId: int) -> list[int]:
        return sorted((tweet for author in self.authors[userId] for tweet in self.tweets[author]), reverse=True)[:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.authors[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.authors[followerId].discard(followeeId)
