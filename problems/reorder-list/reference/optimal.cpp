class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) {
            middle = middle->next;
        }

        // Cut off what follows the middle, and reverse it.
        ListNode* back = nullptr;
        while (middle->next) {
            ListNode* node = middle->next;
            middle->next = node->next;
            node->next = back;
            back = node;
        }

        for (ListNode* front = head; back; front = front->next->next) {
            ListNode* node = back;
            back = back->next;
            node->next = front->next;
            front->next = node;
        }
    }
};
