- reason: "line 4: TypeError: Cannot read"
  source: |
    type Rows = number[][];
    function count(n: number): number {
        const v: Rows = [];
        return v[n].length;
    }
- reason: the recursion of down never ends
  source: |
    function down(n: number): number { return 1 + down(n + 1); }
    const count = (n: number) => down(n);
- source: |
    function count(n: number): number { return n && 1 + count(n - 1); }
- grows: n^2
  source: |
    function count(n: number): number {
        const seen: number[] = [];
        for (let i = 0; i < n; i++) if (!seen.includes(i)) seen.push(i);
        return seen.length;
    }
