class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto later = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> fronts(later);
        for (ListNode* head : lists) {
            if (head) {
                fronts.push(head);
            }
        }
        ListNode spare;
        ListNode* tail = &spare;
        while (!fronts.empty()) {
            tail->next = fronts.top();
            fronts.pop();
            tail = tail->next;
            if (tail->next) {
                fronts.push(tail->next);
            }
        }
        return spare.next;
    }
};
