class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        labels = list(range(n))
        for a, b in edges:
            if labels[a] == labels[b]:
                return False
            labels = [labels[a] if label == labels[b] else label for label in labels]
        return len(set(labels)) == 1
