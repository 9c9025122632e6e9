"""Run the DP until it repeats itself, then look n up in the cycle.

A heap's result depends only on the three before it. Three results can fall in just eight ways,
so they soon come round again. The same method solves any fixed set of takes.
Time O(1), memory O(1).
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        # The results for a heap and the two above it, beginning with 0, 1 and 2 stones.
        window = (False, True, True)
        windows = []
        while window not in windows:
            windows.append(window)
            window = (window[1], window[2], not all(window))
        start = windows.index(window)
        if n >= start:
            n = start + (n - start) % (len(windows) - start)
        return windows[n][0]
