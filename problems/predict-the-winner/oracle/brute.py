class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def first_wins(row: list[int], first: int, second: int) -> bool:
            if not row:
                return first >= second
            moves = [(row[0], row[1:]), (row[-1], row[:-1])]
            if (len(nums) - len(row)) % 2 == 0:
                return any(first_wins(rest, first + x, second) for x, rest in moves)
            return all(first_wins(rest, first, second + x) for x, rest in moves)

        return first_wins(nums, 0, 0)
