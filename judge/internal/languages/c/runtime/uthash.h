/* A hash table with the macros that solutions use from uthash. Items form a
 * list in the order they were added, and the table is reached through its head. */
#if __has_include(<uthash.h>)
#include <uthash.h> /* the real one, where it is installed */
#elif !defined UTHASH_H
#define UTHASH_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef struct UT_hash_handle {
    struct UT_hash_table *tbl;
    void *prev, *next; /* items, in order */
    struct UT_hash_handle *chain;
    const void *key;
    unsigned keylen, hashv;
} UT_hash_handle;

typedef struct UT_hash_table {
    UT_hash_handle **buckets, *tail;
    unsigned num_buckets, num_items;
    ptrdiff_t hho; /* from an item to its handle */
} UT_hash_table;

static inline UT_hash_handle *cb_hashHandle(const UT_hash_table *table, void *item) {
    return (UT_hash_handle *)((char *)item + table->hho);
}

static inline unsigned cb_hashOf(const void *key, size_t length) {
    unsigned long long hash = 14695981039346656037u;
    for (const unsigned char *byte = key; length--; byte++) hash = (hash ^ *byte) * 1099511628211u;
    return (unsigned)(hash ^ hash >> 32);
}

static inline UT_hash_handle **cb_hashBucket(const UT_hash_table *table, unsigned hash) {
    return &table->buckets[hash & (table->num_buckets - 1)];
}

static inline void *cb_hashFind(const UT_hash_table *table, const void *key, size_t length) {
    if (!table) return NULL;
    unsigned hash = cb_hashOf(key, length);
    for (UT_hash_handle *h = *cb_hashBucket(table, hash); h; h = h->chain)
        if (h->hashv == hash && h->keylen == length && !memcmp(h->key, key, length)) return (char *)h - table->hho;
    return NULL;
}

static inline void cb_hashChain(UT_hash_handle *h) {
    h->chain = *cb_hashBucket(h->tbl, h->hashv);
    *cb_hashBucket(h->tbl, h->hashv) = h;
}

/* Returns the head. */
static inline void *cb_hashAdd(void *head, void *item, UT_hash_handle *h, const void *key, size_t length) {
    ptrdiff_t offset = (char *)h - (char *)item;
    UT_hash_table *table = head ? ((UT_hash_handle *)((char *)head + offset))->tbl : calloc(1, sizeof *table);
    table->hho = offset;
    if (table->num_items++ == table->num_buckets) {
        free(table->buckets);
        table->num_buckets = head ? 2 * table->num_buckets : 8;
        table->buckets = calloc(table->num_buckets, sizeof *table->buckets);
        for (void *old = head; old; old = cb_hashHandle(table, old)->next) cb_hashChain(cb_hashHandle(table, old));
    }
    *h = (UT_hash_handle){table, head ? (char *)table->tail - offset : NULL, NULL, NULL, key, (unsigned)length, cb_hashOf(key, length)};
    if (head) table->tail->next = item;
    table->tail = h;
    cb_hashChain(h);
    return head ? head : item;
}

static inline void cb_hashFree(UT_hash_table *table) {
    free(table->buckets);
    free(table);
}

/* Returns the head. The item keeps its links, so that a walk can go on from it. */
static inline void *cb_hashDelete(void *head, UT_hash_handle *h) {
    UT_hash_table *table = h->tbl;
    UT_hash_handle **link = cb_hashBucket(table, h->hashv);
    while (*link != h) link = &(*link)->chain;
    *link = h->chain;
    if (h->prev) cb_hashHandle(table, h->prev)->next = h->next;
    if (h->next) cb_hashHandle(table, h->next)->prev = h->prev;
    else if (h->prev) table->tail = cb_hashHandle(table, h->prev);
    if (--table->num_items == 0) cb_hashFree(table);
    return h->prev ? head : h->next;
}

/* Merge-sorts the count items at *rest, steps past them and returns the first. */
static inline void *cb_hashSort(UT_hash_table *table, void **rest, unsigned count, int (*compare)(void *, void *)) {
    void *first = *rest, *last = NULL;
    if (count == 1) {
        *rest = cb_hashHandle(table, first)->next;
        cb_hashHandle(table, first)->next = NULL;
        return first;
    }
    void *a = cb_hashSort(table, rest, count / 2, compare), *b = cb_hashSort(table, rest, count - count / 2, compare);
    while (a || b) {
        void **side = !b || (a && compare(a, b) <= 0) ? &a : &b, *item = *side;
        table->tail = cb_hashHandle(table, item);
        *side = table->tail->next;
        table->tail->prev = last;
        *(last ? &cb_hashHandle(table, last)->next : &first) = item;
        last = item;
    }
    return first;
}

/* Moves the item just added to before the first that is greater. Returns the head. */
static inline void *cb_hashPlace(void *head, void *item, UT_hash_handle *h, int (*compare)(void *, void *)) {
    void *next = head;
    while (next != item && compare(next, item) <= 0) next = cb_hashHandle(h->tbl, next)->next;
    if (next == item) return head;
    h->tbl->tail = cb_hashHandle(h->tbl, h->prev);
    h->tbl->tail->next = NULL;
    h->prev = cb_hashHandle(h->tbl, next)->prev;
    h->next = next;
    cb_hashHandle(h->tbl, next)->prev = item;
    if (h->prev) cb_hashHandle(h->tbl, h->prev)->next = item;
    return h->prev ? head : item;
}

#define HASH_FIND(hh, head, key, length, out) ((out) = cb_hashFind((head) ? (head)->hh.tbl : NULL, key, length))
#define HASH_ADD_KEYPTR(hh, head, key, length, item) ((head) = cb_hashAdd(head, item, &(item)->hh, key, length))
#define HASH_ADD(hh, head, field, length, item) HASH_ADD_KEYPTR(hh, head, &(item)->field, length, item)
#define HASH_DELETE(hh, head, item) ((head) = cb_hashDelete(head, &(item)->hh))
#define HASH_CNT(hh, head) ((head) ? (head)->hh.tbl->num_items : 0u)
#define HASH_CLEAR(hh, head) ((head) ? cb_hashFree((head)->hh.tbl) : (void)0, (head) = NULL)
#define HASH_ITER(hh, head, item, after) \
    for ((item) = (head); (item) && ((after) = (item)->hh.next, 1); (item) = (after))
#define HASH_REPLACE(hh, head, field, length, item, old)                            \
    (HASH_FIND(hh, head, &(item)->field, length, old) ? HASH_DELETE(hh, head, old) : NULL, \
     HASH_ADD(hh, head, field, length, item))
#define HASH_SRT(hh, head, compare)                                                                  \
    ((head) = (head) ? cb_hashSort((head)->hh.tbl, &(void *){head}, HASH_CNT(hh, head),              \
                                   (int (*)(void *, void *))(compare))                               \
                     : NULL)
#define HASH_ADD_KEYPTR_INORDER(hh, head, key, length, item, compare) \
    (HASH_ADD_KEYPTR(hh, head, key, length, item), (head) = cb_hashPlace(head, item, &(item)->hh, (int (*)(void *, void *))(compare)))
#define HASH_ADD_INORDER(hh, head, field, length, item, compare) HASH_ADD_KEYPTR_INORDER(hh, head, &(item)->field, length, item, compare)
#define HASH_VALUE(key, length, out) ((out) = cb_hashOf(key, length))
#define HASH_FIND_BYHASHVALUE(hh, head, key, length, hash, out) HASH_FIND(hh, head, key, length, out)
#define HASH_ADD_BYHASHVALUE(hh, head, field, length, hash, item) HASH_ADD(hh, head, field, length, item)
#define HASH_ADD_KEYPTR_BYHASHVALUE(hh, head, key, length, hash, item) HASH_ADD_KEYPTR(hh, head, key, length, item)

#define CB_NEEDS_UTHASH(...) _Pragma("GCC error \"this needs the real uthash: apt install uthash-dev, or brew install uthash\"")
#define HASH_SELECT CB_NEEDS_UTHASH
#define HASH_OVERHEAD CB_NEEDS_UTHASH
#define HASH_REPLACE_INORDER CB_NEEDS_UTHASH
#define HASH_REPLACE_BYHASHVALUE CB_NEEDS_UTHASH
#define HASH_ADD_BYHASHVALUE_INORDER CB_NEEDS_UTHASH

#define HASH_FIND_INT(head, key, out) HASH_FIND(hh, head, key, sizeof(int), out)
#define HASH_FIND_PTR(head, key, out) HASH_FIND(hh, head, key, sizeof(void *), out)
#define HASH_FIND_STR(head, key, out) HASH_FIND(hh, head, key, strlen(key), out)
#define HASH_ADD_INT(head, field, item) HASH_ADD(hh, head, field, sizeof(int), item)
#define HASH_ADD_PTR(head, field, item) HASH_ADD(hh, head, field, sizeof(void *), item)
#define HASH_ADD_STR(head, field, item) HASH_ADD(hh, head, field[0], strlen((item)->field), item)
#define HASH_REPLACE_INT(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(int), item, old)
#define HASH_REPLACE_PTR(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(void *), item, old)
#define HASH_REPLACE_STR(head, field, item, old) HASH_REPLACE(hh, head, field[0], strlen((item)->field), item, old)
#define HASH_DEL(head, item) HASH_DELETE(hh, head, item)
#define HASH_COUNT(head) HASH_CNT(hh, head)
#define HASH_SORT(head, compare) HASH_SRT(hh, head, compare)

#endif
