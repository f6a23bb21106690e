- reason: "line 3: TypeError: Cannot read"
  source: |
    function count(n) {
        const v = [];
        return v[n].length;
    }
- reason: the recursion of down never ends
  source: |
    function down(n) { return 1 + down(n + 1); }
    var count = (n) => down(n);
- source: |
    function count(n) { return n && 1 + count(n - 1); }
