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
- source: |
    // GCC's lambdas cannot capture these arrays as they stand.
    int count(int n) {
        int k = n % 2 + 2;
        int row[k];
        int cube[k][k + 1][k + 2];
        memset(row, 0, sizeof row);
        memset(cube, -1, sizeof(cube));
        auto down = [&](this auto&& down, int i) -> int { return i ? down(i - 1) : row[k - 1] + cube[k - 1][k][k + 1] + 1; };
        cube[1][0][0] = cube[0][1][0] = 5;
        return n + down(2) + cube[0][0][k + 1] + cube[0][k][k + 1] + 2;
    }
