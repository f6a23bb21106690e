class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                carry, columns[i + j + 1] = divmod(columns[i + j + 1] + int(num1[i]) * int(num2[j]), 10)
                columns[i + j] += carry
        return "".join(map(str, columns)).lstrip("0")
