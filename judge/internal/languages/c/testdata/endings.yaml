- reason: "line 3: .*null"
  source: |
    int count(int n) {
        int *volatile none = 0;
        return *none;
    }
- reason: the recursion of down never ends
  source: |
    int down(int n) { return 1 + down(n + 1); }
    int count(int n) { return down(n); }
- source: |
    int count(int n) { volatile int one = 1; return n ? count(n - 1) + one : 0; }
