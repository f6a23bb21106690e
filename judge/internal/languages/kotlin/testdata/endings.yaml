- reason: "line 2: ArrayIndexOutOfBoundsException"
  source: |
    fun count(n: Int): Int {
        return IntArray(1)[n]
    }
- reason: the recursion of down never ends
  source: |
    fun down(n: Int): Int = 1 + down(n + 1)
    fun count(n: Int) = down(n)
- source: |
    fun count(n: Int): Int = if (n == 0) 0 else 1 + count(n - 1)
- grows: n^2
  source: |
    fun count(n: Int): Int {
        val seen = mutableListOf<Int>()
        for (i in 1..n) if (i !in seen) seen.add(i)
        return seen.size
    }
