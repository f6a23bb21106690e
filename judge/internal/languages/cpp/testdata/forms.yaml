- name: no includes, unsynchronised streams and a scratch main
  signature: game
  source: |
    static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); cout << "early"; return 0; }();
    struct Other { bool divisorGame(int) { return false; } };
    class Solution {
        int memo[10'000'000];
    public:
        bool divisorGame(int n) const noexcept { cout << R"x(cin >> n")x"; return map<int, int>{{n, 1}}.count(2) + memo[n]; }
    };
    int main() { cout << Solution().divisorGame(2); }
  runs: [{in: "2", out: "true", stderr: earlycin}]
- name: own nodes and a free function
  signature: graft
  source: |
    #include <bits/stdc++.h>
    struct ListNode { ListNode *next; int val; };
    TreeNode* graft(TreeNode* root, ListNode* head) {
        root->left = head ? new TreeNode(2 * head->next->val, root->right->left, nullptr) : root;
        delete head;
        return root;
    }
  runs: [{in: "[1,null,2,3];[4,5]", out: "[1,10,2,3,null,3]"}, {in: "[1];[]", out: "!has a cycle"}]
- name: in place, defined outside its class
  signature: rotate
  source: |
    struct Solution { static void rotate(vector<vector<int>>& m); };
    void Solution::rotate(vector<vector<int>>& m) { m = {m[1]}; }
  runs: [{in: "[[1,2],[3,4]]", out: "[[3,4]]"}]
- name: cycle
  signature: cycle
  source: "class Solution { public: bool hasCycle(ListNode* h) { return h->next->next->next == h->next; } };"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- name: members named as their types
  signature: count
  source: |
    class Solution {
    public:
        int count(int n) { stack.push(n); map[n] = 2; return stack.top() * map[n]; }
    private:
        stack<int> stack;
        map<int, int> map;
    };
  runs: [{in: "3", out: "6"}]
- name: lambdas that take themselves
  signature: count
  source: |
    int count(int n) {
        int calls = 0;
        auto walk = [&](this auto&& walk, int i) -> void { calls++; if (i) walk(i - 1); };
        auto sum = [](this const auto& self, int i) { if (i == 0) return 0; return i + self(i - 1); };
        auto skip = [&](this auto&& skip, int i) { if (i == 0) return; calls++; skip(i - 1); };
        function<int(int)> same = sum;
        walk(n);
        skip(2);
        return 100 * calls + same(n) + sum(0);
    }
  runs: [{in: "3", out: "606"}]
- {name: another name, signature: game, missing: "bool divisorGame(int n);", source: "class Solution { public: bool play(int n) { return 1; } };\nint main() {}"}
- {name: reads stdin, signature: game, program: true, source: "bool solution(int n) { return 1; }\nint main() { int n; std::cin >> n; }"}
- name: a scratch main that waits for a key
  signature: game
  source: "bool solution(int n) { return n == 2; }\nint main() { cout << solution(3); cin.ignore(); std::cin.get(); }"
  runs: [{in: "2", out: "true"}]
- name: a result is judged as it was returned
  signature: count
  source: "double count(int n) { return n + (n > 1) * .5; }"
  runs: [{in: "1", out: "1"}, {in: "2", out: "2.5"}]
- name: a wide result is judged as it was returned
  signature: count
  source: "long long count(int n) { return n + (1LL << 32); }"
  runs: [{in: "1", out: "4294967297"}]
- {name: an int for an unsigned, signature: unsigned, source: "int echo(int x) { return ~x; }", runs: [{in: "0", out: "4294967295"}]}
- name: a plugin's file
  signature: count
  source: |
    #include "LC_IO.h"
    // @lc code=begin
    class Solution { public: int count(int n) { return n + 1; } };
    // @lc code=end
    int main() { int n; LeetCodeIO::scan(cin, n); }
  runs: [{in: "1", out: "2"}]
- name: a round trip through bytes that are not text
  signature: codec
  source: |
    struct Codec {
        string serialize(TreeNode* root) { return string((char*)&root->val, 4); }
        TreeNode* deserialize(string data) { return new TreeNode(*(int*)data.data()); }
    };
  runs: [{in: "[-200]", out: "[-200]"}]
- {name: another signature, signature: count, invalid: "mine:2: error: this signature is not", source: "struct Solution {\n int count(string s) { return 1; } };"}
