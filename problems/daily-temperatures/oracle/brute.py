class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        return [
            next((wait for wait, later in enumerate(temperatures[day:]) if later > now), 0)
            for day, now in enumerate(temperatures)
        ]
