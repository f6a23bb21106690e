class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        free_at = dict.fromkeys(tasks, 0)
        slot = 0
        while tasks:
            ready = [kind for kind in free_at if free_at[kind] <= slot and kind in tasks]
            slot += 1
            if ready:
                kind = max(ready, key=tasks.count)
                tasks.remove(kind)
                free_at[kind] = slot + n
        return slot
