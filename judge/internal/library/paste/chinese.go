package paste

import (
	"regexp"
	"strings"
	"sync"
)

// The Chinese site's stock sentences are put into the English ones, word by
// word. Whatever is left in Chinese then matches no phrase, and stays unread.

type rewording struct {
	pattern *regexp.Regexp
	english string
}

var rewordings = sync.OnceValue(func() (all []rewording) {
	const (
		only  = `(?:都|均)?(?:仅|只|只能)?`
		nodes = `^(?:给定的?|每个|每棵|两个|两棵)?(?:二叉)?(树|链表)?[中上]?的?[节结]点的?(?:数目|数量|个数|总数|数)的?(?:范围)?[在是为](?:范围)? ?`
	)
	for _, pair := range [][2]string{
		{`^(?:题目|输入|测试用例|生成的输入)(?:数据)? ?(?:保证|满足)|^保证`, ``},
		{nodes + `(\[.*\]) ?(?:范围|区间)?(?:[内中]|之间)?$`, `the number of nodes in the tree is in the range $2`},
		{nodes + `(\w+)$`, `the number of nodes in the tree is $2`},
		{`^(?:最多|至多)(?:总共|可以|会)?(?:调用|执行) ?(.+?) ?次 ?([\w 、,和]*?) ?(?:方法|函数|操作)?$`, `at most $1 calls to $2`},
		{`^([\w 、,和]+?) ?(?:方法|函数)?(?:总共|总计)?(?:最多|至多)?被?调用(?:最多|(?:次数)? ?(?:总计)? ?不超过)? ?([\d ^*]+) ?次$`, `at most $2 calls to $1`},
		{`^(?:图中)?(?:不会有|不存在|没有)(?:重边|重复的?(?:边|连接))$`, `there are no repeated edges`},
		{`(?:构成|表示|是)了?一棵 ?(?:合法|有效)的?树$`, ` represents a valid tree`},
		{`^(?:与|和).*误差.*(?:正确|接受).*`, ``},
		{`^答案.*32[ -]?位.*整数.*`, `the answer fits in a 32-bit integer`},
		{`^树中的?(?:所有)?(?:[节结]点的?)?值`, `Node.val `},
		{`^(.+?) ?中的? ?(?:所有|每个)?的? ?(字符串|元素|值|整数|数字|字符)`, `the $2 of $1 `},
		{` ?(?:都|均)?是? ?(?:互不相同|各不相同|两两不同|不相同|不重复|不同|唯一|独一无二) ?的?$`, ` are distinct`},
		{` ?已?(?:按照?|以) ?(严格递增|非递减|非降序|升序|递增|非递增|降序) ?(?:顺序)? ?(?:排序|排列)$`, ` is sorted in $1 order`},
		{only + `[由有](.+)[组构]成$`, ` consists of $1`},
		{only + `(?:包含|含有)|都?[仅只]含`, ` consists of `},
		{`都?(?:不含|没有)前导[或和]尾随空格`, ` has no leading or trailing spaces`},
		{`的(?:取值)?范围[是为在]`, ` is in the range `},
		{`是一?棵?二叉搜索树`, ` is a binary search tree`},
		{`不含(?:任何)?前导 ?[0零]`, ` has no leading zeros`},
		{`(?:的值)?(?:要么是|不是)(.+?),? ?(?:要么是|就是)`, ` is $1 or `},
		{`(?:的值)?(?:都|均)?[是为](?:一个)?`, ` is `},
		{`^所有的?`, `all `},
	} {
		all = append(all, rewording{regexp.MustCompile(pair[0]), pair[1]})
	}
	return all
})

var han = lazy(`\p{Han}`)

func wordsInEnglish(text string) string {
	text = strings.NewReplacer("大小写英文字母", " English letters ", "大小写字母", " letters ", "小写英文字母", " lowercase letters ", "小写字母", " lowercase letters ",
		"大写英文字母", " uppercase letters ", "大写字母", " uppercase letters ", "英文字母", " letters ", "空格", " spaces ", "数字", " digits ", "字符串", " strings ", "字符", " characters ",
		"元素", " elements ", "整数", " integers ", "值", " values ", "偶数", " even ", "奇数", " odd ", "严格递增", " strictly increasing ", "非递减", " non-decreasing ", "非降序", " non-decreasing ",
		"非递增", " non-increasing ", "升序", " ascending ", "递增", " increasing ", "降序", " descending ", "或者", " or ", "或", " or ", "以及", " and ", "和", " and ", "与", " and ", "、", ", ").Replace(text)
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), " ,", ",")
}

// inEnglish rewords a constraint.
func inEnglish(text string) string {
	if !han().MatchString(text) {
		return text
	}
	text = strings.NewReplacer("英文字符", "英文字母", "小写字符", "小写字母", "大写字符", "大写字母", "小写和大写", "大小写", "大写和小写", "大小写", "，", ", ", "（", "(", "）", ")").Replace(text)
	for _, r := range rewordings() {
		text = strings.TrimSpace(r.pattern.ReplaceAllString(text, r.english))
	}
	return strings.Replace(wordsInEnglish(text), "the digits of", "the numbers of", 1)
}

// traitsInEnglish rewords what a sentence of the statement says of its input.
func traitsInEnglish(text string) string {
	return strings.NewReplacer("和一个", " and an ", "以及一个", " and an ", "严格递增", " strictly increasing ", "非递减", " sorted ", "非递增", " sorted descending ", "升序排列", " sorted ",
		"顺序排列", " ", "升序", " sorted ", "有序", " sorted ", "降序", " sorted descending ", "互不相同", " distinct ", "各不相同", " distinct ", "无重复", " distinct ", "不重复", " distinct ",
		"长度为", " of length ", "长度均为", " of length ", "长度都为", " of length ", "长度相同", " of equal length ", "长度相等", " of equal length ", "矩阵", " matrix ", "网格", " grid ", "旋转", " rotated ",
		"无向树", " undirected tree ", "有向无环图", " DAG ").Replace(text)
}
