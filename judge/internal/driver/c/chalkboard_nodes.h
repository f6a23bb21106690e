/* Linked lists and trees, for C and for C++. This follows the solution, which
 * may define the nodes. CB_NEW(type, value) makes a node with no links. */

#ifdef CB_LISTS
static inline struct ListNode *cb_readListNode(void) {
    struct ListNode *cb_head = NULL, **cb_tail = &cb_head;
    for (cb_open(); cb_more(); cb_tail = &(*cb_tail)->next) {
        int cb_value = cb_readInt();
        *cb_tail = CB_NEW(ListNode, cb_value);
        (*cb_tail)->val = cb_value;
    }
    *cb_tail = NULL;
    return cb_head;
}

static inline void cb_closeCycle(struct ListNode *cb_node, long long cb_pos) {
    struct ListNode *cb_target = NULL;
    for (; cb_node; cb_node = cb_node->next) {
        if (cb_pos-- == 0) cb_target = cb_node;
        if (!cb_node->next) {
            cb_node->next = cb_target;
            return;
        }
    }
}

static inline void cb_writeListNode(const struct ListNode *cb_node) {
    cb_write("[");
    for (int cb_count = 0; cb_node; cb_node = cb_node->next) {
        if (cb_count++) cb_write(",");
        if (cb_count > CB_MAX_NODES) cb_refuse("The result is a linked list that has a cycle, or over a million nodes.");
        cb_writeLong(cb_node->val);
    }
    cb_write("]");
}
#endif

#ifdef CB_TREES
static struct TreeNode **cb_queue;
static size_t cb_queued, cb_queueRoom;

static inline void cb_enqueue(struct TreeNode *cb_node) {
    if (cb_queued == cb_queueRoom) {
        cb_queueRoom = 2 * cb_queueRoom + 16;
        cb_queue = (struct TreeNode **)cb_resize(cb_queue, cb_queueRoom * sizeof *cb_queue);
    }
    cb_queue[cb_queued++] = cb_node;
}

static inline struct TreeNode *cb_readTreeNode(void) {
    cb_queued = 0;
    cb_open();
    for (size_t cb_i = 0; cb_more(); cb_i++) {
        if (cb_word("null")) continue;
        int cb_value = cb_readInt();
        struct TreeNode *cb_node = CB_NEW(TreeNode, cb_value);
        cb_node->val = cb_value;
        cb_node->left = cb_node->right = NULL;
        if (cb_i) *(cb_i % 2 ? &cb_queue[(cb_i - 1) / 2]->left : &cb_queue[(cb_i - 1) / 2]->right) = cb_node;
        cb_enqueue(cb_node);
    }
    return cb_queued ? cb_queue[0] : NULL;
}

static inline void cb_writeTreeNode(struct TreeNode *cb_root) {
    size_t cb_end = cb_queued = 0;
    cb_enqueue(cb_root);
    for (size_t cb_i = 0; cb_i < cb_queued; cb_i++) {
        if (!cb_queue[cb_i]) continue;
        cb_enqueue(cb_queue[cb_i]->left);
        cb_enqueue(cb_queue[cb_i]->right);
        if (cb_queued / 2 > CB_MAX_NODES) cb_refuse("The result is a tree that has a cycle, or over a million nodes.");
        cb_end = cb_i + 1;
    }
    cb_write("[");
    for (size_t cb_i = 0; cb_i < cb_end; cb_i++) {
        if (cb_i) cb_write(",");
        if (cb_queue[cb_i]) cb_writeLong(cb_queue[cb_i]->val);
        else cb_write("null");
    }
    cb_write("]");
}
#endif
