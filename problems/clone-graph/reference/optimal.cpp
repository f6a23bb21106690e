class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        return node ? copyOf(node, copies) : nullptr;
    }

private:
    Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.count(original)) {
            return copies[original];
        }
        // Entered first, because every neighbour links back to it.
        Node* copy = new Node(original->val);
        copies[original] = copy;
        for (Node* other : original->neighbors) {
            copy->neighbors.push_back(copyOf(other, copies));
        }
        return copy;
    }
};
