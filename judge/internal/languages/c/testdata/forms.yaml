- name: sizes of a result
  signature: levels
  source: |
    int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes) {
        printf("working");
        *returnSize = root ? root->val : 0;
        if (*returnSize != 1) return NULL;
        static int row[1], *rows[] = {row}, sizes[] = {1};
        row[0] = root->right->left->val;
        *returnColumnSizes = sizes;
        return rows;
    }
  runs:
    - {in: "[1,null,2,3]", out: "[[3]]", stderr: working}
    - {in: "[]", out: "[]"}
    - {in: "[2]", out: "!NULL, though its size is positive"}
    - {in: "[-1]", out: "!negative"}
- name: alias, a scratch main and names of the C library
  signature: game
  source: |
    #include <stdio.h>
    #define size(x) 1
    int read[2], dup, link;
    static inline int solution(int n) { return n % 2 ? 0 : 8; } // scanf("%d", &n)
    #ifdef LOCAL
    void ask(int *n) { scanf("%d", n); }
    #endif
    int main() { printf("%d getchar()", solution('"')); }
  runs: [{in: "2", out: "true"}]
- name: doubles
  signature: ratio
  source: "double ratio(double a, double b) { return a / b; }"
  runs: [{in: "1;4", out: "0.25"}, {in: "0;0", out: NaN}, {in: "-1;0", out: -Infinity}]
- name: in place
  signature: rotate
  source: "void rotate(int** m, int mSize, int* mColSize) { m[0][0] = 10 * mSize + mColSize[1]; }"
  runs: [{in: "[[1],[3,4,5]]", out: "[[23],[3,4,5]]"}]
- name: own nodes
  signature: graft
  source: |
    typedef struct TreeNode { struct TreeNode *right, *left; int val; } Tree;
    Tree* graft(Tree* root, struct ListNode* head) {
        root->left = head ? root->right->left : root;
        if (head) root->val = head->next->val, free(head);
        return root;
    }
  runs: [{in: "[1,null,2,3];[4,5]", out: "[5,3,2,null,null,3]"}, {in: "[1];[]", out: "!has a cycle"}]
- name: a list that loops
  signature: tail
  source: "struct ListNode* tail(struct ListNode* h) { return h->next = h; }"
  runs: [{in: "[1]", out: "!linked list that has a cycle"}]
- name: cycle
  signature: cycle
  source: "bool hasCycle(struct ListNode* h) { return h->next->next->next == h->next; }"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- name: uthash
  signature: count
  source: |
    #include <uthash.h>
    struct item { int key; char name[12]; UT_hash_handle hh; };
    int down(struct item *a, struct item *b) { return b->key - a->key; }
    int count(int n) {
        struct item *all = NULL, *named = NULL, *it, *after;
        for (int i = 0; i < n; i++) { it = malloc(sizeof *it); it->key = i; HASH_ADD_INT(all, key, it); }
        HASH_ITER(hh, all, it, after) if (it->key % 2 == 0) {
            HASH_DEL(all, it);
            sprintf(it->name, "n%d", it->key);
            HASH_ADD_STR(named, name, it);
        }
        for (int i = 0; i < n; i++) { HASH_FIND_INT(all, &i, it); assert(i % 2 ? it->key == i : !it); }
        HASH_FIND_STR(named, "n40", it);
        assert(it->key == 40 && all->key == 1);
        HASH_SORT(all, down);
        int want = n - 1;
        for (it = all; it; it = it->hh.next, want -= 2) assert(it->key == want);
        while (all) HASH_DEL(all, all);
        return HASH_COUNT(named) + HASH_COUNT(all) + want;
    }
  runs: [{in: "100000", out: "49999"}]
- name: class
  signature: cache
  source: |
    typedef struct { int values[9]; } LRUCache;
    LRUCache* lRUCacheCreate(int capacity) { return calloc(capacity, sizeof(LRUCache)); }
    int lRUCacheGet(LRUCache* obj, int key) { return obj->values[key]; }
    void lRUCachePut(LRUCache* obj, int key, int value) { obj->values[key] = value; }
    void lRUCacheFree(LRUCache* obj) { puts("freed"); }
  runs: [{in: '["LRUCache","put","get"];[[1],[1,5],[1]]', out: "[null,null,5]", stderr: freed}]
- {name: another signature, signature: rotate, invalid: "int* matrixColSize", source: "void rotate(int** m, int rows, int columns) {}"}
- {name: misspelt, signature: game, missing: "bool divisorGame(int n)", source: "bool divisorgame(int n) { return 1; }\nint main() { puts(\"\"); }"}
- {name: a brace too many, signature: game, invalid: "mine:", source: "int f() { {\n}\nbool divisorGame(int n) { return m; }"}
- {name: reads stdin, signature: game, program: true, source: "bool divisorGame(int n) { return 1; }\nint main(void) { int n; scanf(\"%d\", &n); }"}
- {name: only crashes, signature: game, program: true, source: "int f() { return f() + 1; }\nint main() { return f(); }"}
- name: a scratch main that waits for a key
  signature: game
  source: "bool solution(int n) { return n == 2; }\nint main() { printf(\"%d\", solution(3)); getchar(); getchar(); }"
  runs: [{in: "2", out: "true"}]
- {name: skips a character and reads one, signature: game, program: true, source: "int solution(int n) { return 1; }\nint main() { getchar(); return solution(getchar()); }"}
- name: a result is judged as it was returned
  signature: count
  source: "double count(int n) { return n + (n > 1) * .5; }"
  runs: [{in: "1", out: "1"}, {in: "2", out: "2.5"}]
- name: a wide result is judged as it was returned
  signature: count
  source: "long long count(int n) { return n + (1LL << 32); }"
  runs: [{in: "1", out: "4294967297"}]
- {name: an int for an unsigned, signature: unsigned, source: "int echo(int x) { return ~x; }", runs: [{in: "0", out: "4294967295"}]}
- name: uthash, in order
  signature: count
  source: |
    struct item { int key; UT_hash_handle hh; } items[3] = { {2}, {3}, {1} }, *all, *it, *after;
    int up(struct item *a, struct item *b) { return a->key - b->key; }
    int count(int n) {
        for (int i = 0; i < 3; i++) { it = items + i; HASH_ADD_INORDER(hh, all, key, sizeof(int), it, up); }
        HASH_ITER(hh, all, it, after) n = 10 * n + it->key;
        return n;
    }
  runs: [{in: "0", out: "123"}]
