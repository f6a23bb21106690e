- reason: "line 3: .*out_of_range"
  source: |
    int count(int n) {
        vector<int> v;
        return v.at(n);
    }
- reason: the recursion of down never ends
  source: |
    struct Solution {
        int down(int n) { return 1 + down(n + 1) + down(n + 2); }
        int count(int n) { return down(n); }
    };
- source: |
    int count(int n) { volatile int one = 1; return n ? count(n - 1) + one : 0; }
- source: |
    int count(int n) { return n + __gcd(12, -8) % 4 + __lg(n) - 15 + string("a").contains('b'); }
- source: |
    // It compiles only before C++23.
    int &same(int &&n) { return n; }
    int count(int n) { return same(+n); }
