class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        for i, letter in enumerate(s):
            end = s.rindex(letter)
            if i == end:
                lengths.append(end - start + 1)
                start = i + 1
        return lengths
