type tweet struct {
	id, time int
	previous *tweet // by the same author
}

type Twitter struct {
	clock    int
	newest   map[int]*tweet
	followed map[int]map[int]bool
}

func Constructor() Twitter {
	return Twitter{newest: map[int]*tweet{}, followed: map[int]map[int]bool{}}
}

func (t *Twitter) PostTweet(userId int, tweetId int) {
	t.clock++
	t.newest[userId] = &tweet{tweetId, t.clock, t.newest[userId]}
}

func (t *Twitter) GetNewsFeed(userId int) []int {
	heads := []*tweet{t.newest[userId]}
	for author := range t.followed[userId] {
		heads = append(heads, t.newest[author])
	}
	var feed []int
	for len(feed) < 10 {
		latest := -1
		for i, head := range heads {
			if head != nil && (latest < 0 || head.time > heads[latest].time) {
				latest = i
			}
		}
		if latest < 0 {
			break
		}
		feed = append(feed, heads[latest].id)
		heads[latest] = heads[latest].previous
	}
	return feed
}

func (t *Twitter) Follow(followerId int, followeeId int) {
	if t.followed[followerId] == nil {
		t.followed[followerId] = map[int]bool{}
	}
	t.followed[followerId][followeeId] = true
}

func (t *Twitter) Unfollow(followerId int, followeeId int) {
	delete(t.followed[followerId], followeeId)
}
