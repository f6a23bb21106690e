class Twitter:
    def __init__(self) -> None:
        self.timeline: list[tuple[int, int]] = []
        self.follows: set[tuple[int, int]] = set()

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.timeline.insert(0, (userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        return [tweet for author, tweet in self.timeline if author == userId or (userId, author) in self.follows][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows.add((followerId, followeeId))

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows.discard((followerId, followeeId))
