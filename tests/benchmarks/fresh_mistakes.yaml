# Wrong solutions for `python -m tests.benchmarks.diagnosis`, with one mistake each.
#
# The solutions are model-written, without sight of the shipped ones, and each `mistake` was noted
# before its solution was judged. `same_as` is model-labelled, afterwards: it names the problem's
# known-wrong files whose docstring's first paragraph truly describes the mistake.

- problem: "877"
  mistake: >-
    Both players greedily take the larger end.
  same_as: [greedy.py]
  source: |
    class Solution:
        def stoneGame(self, piles: List[int]) -> bool:
            q = deque(piles)
            score = [0, 0]
            turn = 0
            while q:
                score[turn] += q.popleft() if q[0] >= q[-1] else q.pop()
                turn ^= 1
            return score[0] > score[1]

- problem: "877"
  mistake: >-
    The recursion is right but has no memo.
  same_as: [no_memo.py]
  source: |
    class Solution:
        def stoneGame(self, piles):
            def go(l, r):
                if l > r:
                    return 0
                return max(piles[l] - go(l + 1, r), piles[r] - go(l, r - 1))
            return go(0, len(piles) - 1) > 0

- problem: "877"
  mistake: >-
    Alice is always given the even-indexed piles, never the odd-indexed ones.
  same_as: [even_positions_only.py]
  source: |
    class Solution:
        def stoneGame(self, piles: List[int]) -> bool:
            return sum(piles[::2]) > sum(piles[1::2])

- problem: "877"
  mistake: >-
    Alice's lead is compared with half the total, as though it were her score.
  same_as: []
  source: |
    class Solution:
        def stoneGame(self, piles: List[int]) -> bool:
            @cache
            def f(i, j):
                if i == j:
                    return piles[i]
                return max(piles[i] - f(i + 1, j), piles[j] - f(i, j - 1))
            return f(0, len(piles) - 1) > sum(piles) // 2

- problem: "877"
  mistake: >-
    The memo is a class attribute keyed by indices, so it survives from one case to the next.
  same_as: [memo_kept_between_calls.py]
  source: |
    class Solution:
        memo = {}

        def best(self, p, i, j):
            if i > j:
                return 0
            if (i, j) not in self.memo:
                a = p[i] + min(self.best(p, i + 2, j), self.best(p, i + 1, j - 1))
                b = p[j] + min(self.best(p, i + 1, j - 1), self.best(p, i, j - 2))
                self.memo[i, j] = max(a, b)
            return self.memo[i, j]

        def stoneGame(self, piles):
            return 2 * self.best(piles, 0, len(piles) - 1) > sum(piles)

- problem: "877"
  mistake: >-
    lru_cache is left at its default size of 128, which thrashes on long rows.
  same_as: []
  source: |
    from functools import lru_cache
    class Solution:
        def stoneGame(self, piles):
            @lru_cache()
            def dp(i, j):
                if i > j: return 0
                return max(piles[i] - dp(i+1, j), piles[j] - dp(i, j-1))
            return dp(0, len(piles)-1) > 0

- problem: "877"
  mistake: >-
    The table has a fixed size of 500, one too few for the half-open intervals of the longest row.
  same_as: [table_one_short.py]
  source: |
    class Solution:
        def stoneGame(self, piles: List[int]) -> bool:
            n = len(piles)
            dp = [[0] * 500 for _ in range(500)]
            for size in range(1, n + 1):
                for i in range(n - size + 1):
                    j = i + size
                    dp[i][j] = max(piles[i] - dp[i + 1][j], piles[j - 1] - dp[i][j - 1])
            return dp[0][n] > 0

- problem: "877-margin"
  mistake: >-
    The opponent's lead is added instead of subtracted.
  same_as: []
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            dp = piles[:]
            for d in range(1, len(piles)):
                dp = [max(piles[i] + dp[i + 1], piles[i + d] + dp[i]) for i in range(len(piles) - d)]
            return dp[0]

- problem: "877-margin"
  mistake: >-
    The table is built as [[0] * n] * n, so all its rows are one list.
  same_as: []
  source: |
    class Solution:
        def stoneGameMargin(self, piles: List[int]) -> int:
            n = len(piles)
            dp = [[0] * n] * n
            for i in range(n):
                dp[i][i] = piles[i]
            for length in range(2, n + 1):
                for i in range(n - length + 1):
                    j = i + length - 1
                    dp[i][j] = max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1])
            return dp[0][n - 1]

- problem: "877-margin"
  mistake: >-
    The memo key is str(i) + str(j) with no separator, so intervals such as (1, 112) and (11, 12)
    collide.
  same_as: [memo_key_collides.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            seen = {}
            def solve(i, j):
                if i == j:
                    return piles[i]
                key = str(i) + str(j)
                if key not in seen:
                    seen[key] = max(piles[i] - solve(i + 1, j), piles[j] - solve(i, j - 1))
                return seen[key]
            return solve(0, len(piles) - 1)

- problem: "877-margin"
  mistake: >-
    The best lead starts at 0, so a player who must fall behind is treated as able to pass.
  same_as: [best_starts_at_zero.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            @cache
            def f(i, j):
                if i > j:
                    return 0
                best = 0
                best = max(best, piles[i] - f(i + 1, j))
                best = max(best, piles[j] - f(i, j - 1))
                return best
            return f(0, len(piles) - 1)

- problem: "877-margin"
  mistake: >-
    The memo is tested by truthiness, so a stored lead of 0 is computed again each time.
  same_as: [zero_means_unknown.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            n = len(piles)
            memo = [[0] * n for _ in range(n)]
            def f(i, j):
                if i == j:
                    return piles[i]
                if memo[i][j]:
                    return memo[i][j]
                memo[i][j] = max(piles[i] - f(i + 1, j), piles[j] - f(i, j - 1))
                return memo[i][j]
            return f(0, n - 1)

- problem: "877-margin"
  mistake: >-
    Minus infinity is -10**6, which a player's total on a long row of very negative piles falls
    below.
  same_as: [small_infinity.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            pre = [0, *accumulate(piles)]
            @cache
            def total(i, j):
                if i == j:
                    return 0
                best = -10**6
                for a, b in ((i + 1, j), (i, j - 1)):
                    best = max(best, pre[j] - pre[i] - total(a, b))
                return best
            return 2 * total(0, len(piles)) - pre[-1]

- problem: "877-margin"
  mistake: >-
    Whose turn it is comes from the parity of the interval, as in 877, which is wrong for a row of
    odd length.
  same_as: []
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            @lru_cache(None)
            def dp(i, j):
                if i > j:
                    return 0
                if (j - i) % 2 == 1:
                    return max(piles[i] + dp(i + 1, j), piles[j] + dp(i, j - 1))
                return min(-piles[i] + dp(i + 1, j), -piles[j] + dp(i, j - 1))
            return dp(0, len(piles) - 1)

- problem: "877-margin"
  mistake: >-
    It returns Alice's total instead of her lead.
  same_as: [total_not_margin.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            n = len(piles)
            dp = {}
            for i in reversed(range(n)):
                dp[i, i] = (piles[i], 0)
                for j in range(i + 1, n):
                    left = (piles[i] + dp[i + 1, j][1], dp[i + 1, j][0])
                    right = (piles[j] + dp[i, j - 1][1], dp[i, j - 1][0])
                    dp[i, j] = max(left, right)
            return dp[0, n - 1][0]

- problem: "877-margin"
  mistake: >-
    The lead is taken to be the better of the even-indexed and odd-indexed piles, which is only a
    lower bound.
  same_as: [odd_even_sums.py]
  source: |
    class Solution:
        def stoneGameMargin(self, piles):
            d = sum(piles[::2]) - sum(piles[1::2])
            return d if len(piles) % 2 else abs(d)

- problem: "486"
  mistake: >-
    A tie is counted as a loss.
  same_as: [tie_loses.py]
  source: |
    class Solution:
        def predictTheWinner(self, nums: List[int]) -> bool:
            n = len(nums)
            dp = nums[:]
            for i in range(n - 2, -1, -1):
                for j in range(i + 1, n):
                    dp[j] = max(nums[i] - dp[j], nums[j] - dp[j - 1])
            return dp[-1] > 0

- problem: "486"
  mistake: >-
    It always returns True, as works for 877.
  same_as: []
  source: |
    class Solution:
        def predictTheWinner(self, nums: List[int]) -> bool:
            return True

- problem: "486"
  mistake: >-
    The first player's score is compared with total // 2, which rounds a loss by one into a win.
  same_as: [half_rounded_down.py]
  source: |
    class Solution:
        def PredictTheWinner(self, nums):
            @cache
            def f(i, j):
                if i > j:
                    return 0
                return max(nums[i] + min(f(i + 2, j), f(i + 1, j - 1)),
                           nums[j] + min(f(i + 1, j - 1), f(i, j - 2)))
            return f(0, len(nums) - 1) >= sum(nums) // 2

- problem: "486"
  mistake: >-
    The second player's moves are joined with "or", so the opponent cooperates.
  same_as: [helpful_opponent.py]
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            def play(i, j, a, b, first):
                if i > j:
                    return a >= b
                if first:
                    return play(i + 1, j, a + nums[i], b, False) or play(i, j - 1, a + nums[j], b, False)
                return play(i + 1, j, a, b + nums[i], True) or play(i, j - 1, a, b + nums[j], True)
            return play(0, len(nums) - 1, 0, 0, True)

- problem: "486"
  mistake: >-
    The win or loss is memoised by interval alone, although it depends on the running lead too.
  same_as: []
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            memo = {}
            def win(i, j, lead, mine):
                if i > j:
                    return lead >= 0
                if (i, j) in memo:
                    return memo[i, j]
                if mine:
                    r = win(i + 1, j, lead + nums[i], False) or win(i, j - 1, lead + nums[j], False)
                else:
                    r = win(i + 1, j, lead - nums[i], True) and win(i, j - 1, lead - nums[j], True)
                memo[i, j] = r
                return r
            return win(0, len(nums) - 1, 0, True)

- problem: "486"
  mistake: >-
    The base case scores the last number as 0.
  same_as: []
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            @cache
            def diff(l, r):
                if l >= r:
                    return 0
                return max(nums[l] - diff(l + 1, r), nums[r] - diff(l, r - 1))
            return diff(0, len(nums) - 1) >= 0

- problem: "486"
  mistake: >-
    The memo key is i * 10 + j, which collides once the row is longer than 11.
  same_as: [memo_key_collides.py]
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            if len(nums) % 2 == 0:
                return True
            memo = {}
            def f(i, j):
                if i == j:
                    return nums[i]
                k = i * 10 + j
                if k not in memo:
                    memo[k] = max(nums[i] - f(i + 1, j), nums[j] - f(i, j - 1))
                return memo[k]
            return f(0, len(nums) - 1) >= 0

- problem: "486"
  mistake: >-
    Infinity is 10**7, the largest single value, which a player's total can exceed.
  same_as: []
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            INF = 10**7
            @cache
            def score(i, j, first):
                if i > j:
                    return 0
                if first:
                    return max(nums[i] + score(i + 1, j, False), nums[j] + score(i, j - 1, False))
                return min(INF, score(i + 1, j, True), score(i, j - 1, True))
            return 2 * score(0, len(nums) - 1, True) >= sum(nums)

- problem: "486"
  mistake: >-
    Both players greedily take the larger end.
  same_as: [greedy.py]
  source: |
    class Solution:
        def predictTheWinner(self, nums):
            lead, sign = 0, 1
            while nums:
                lead += sign * nums.pop(0 if nums[0] > nums[-1] else -1)
                sign = -sign
            return lead >= 0

- problem: "1140"
  mistake: >-
    M becomes X instead of max(M, X), so it can shrink.
  same_as: [m_shrinks.py]
  source: |
    class Solution:
        def stoneGameII(self, piles: List[int]) -> int:
            n = len(piles)
            @cache
            def f(i, m):
                if i + 2 * m >= n:
                    return sum(piles[i:])
                return sum(piles[i:]) - min(f(i + x, x) for x in range(1, 2 * m + 1))
            return f(0, 1)

- problem: "1140"
  mistake: >-
    The loop is range(1, 2 * M), so taking 2M piles is never tried.
  same_as: [longest_take_missed.py]
  source: |
    class Solution:
        def stoneGameII(self, piles):
            n = len(piles)
            suf = list(accumulate(piles[::-1]))[::-1]
            @cache
            def f(i, m):
                if i + 2 * m >= n:
                    return suf[i]
                return suf[i] - min(f(i + x, max(m, x)) for x in range(1, 2 * m))
            return f(0, 1)

- problem: "1140"
  mistake: >-
    The memo is keyed by the index alone, without M.
  same_as: [memo_without_m.py]
  source: |
    class Solution:
        def stoneGameII(self, piles):
            memo = {}
            def f(i, m):
                if i >= len(piles):
                    return 0
                if i in memo:
                    return memo[i]
                best = 0
                for x in range(1, 2 * m + 1):
                    best = max(best, sum(piles[i:]) - f(i + x, max(m, x)))
                memo[i] = best
                return best
            return f(0, 1)

- problem: "1140"
  mistake: >-
    It returns Alice's lead instead of her total.
  same_as: [returns_the_lead.py]
  source: |
    class Solution:
        def stoneGameII(self, piles):
            @cache
            def f(i, m):
                if i >= len(piles):
                    return 0
                return max(sum(piles[i:i + x]) - f(i + x, max(m, x)) for x in range(1, 2 * m + 1))
            return f(0, 1)

- problem: "1140"
  mistake: >-
    The memo is keyed by index and M but not by whose turn it is.
  same_as: []
  source: |
    class Solution:
        def stoneGameII(self, piles):
            dp = {}
            def dfs(alice, i, M):
                if i == len(piles):
                    return 0
                if (i, M) in dp:
                    return dp[(i, M)]
                res = 0 if alice else float("inf")
                total = 0
                for X in range(1, 2 * M + 1):
                    if i + X > len(piles):
                        break
                    total += piles[i + X - 1]
                    if alice:
                        res = max(res, total + dfs(False, i + X, max(M, X)))
                    else:
                        res = min(res, dfs(True, i + X, max(M, X)))
                dp[(i, M)] = res
                return res
            return dfs(True, 0, 1)

- problem: "1140"
  mistake: >-
    M is capped at 16 to keep the table small, which matters only on the longest rows.
  same_as: [m_capped.py]
  source: |
    class Solution:
        def stoneGameII(self, piles):
            n = len(piles)
            dp = [[0] * 17 for _ in range(n + 1)]
            rest = 0
            for i in range(n - 1, -1, -1):
                rest += piles[i]
                for m in range(1, 17):
                    for x in range(1, min(2 * m, n - i) + 1):
                        dp[i][m] = max(dp[i][m], rest - dp[i + x][min(16, max(m, x))])
            return dp[0][1]

- problem: "1140"
  mistake: >-
    Bob's minimum starts at 100000, which Alice's total exceeds on long rows of large piles.
  same_as: [small_infinity.py]
  source: |
    class Solution:
        def stoneGameII(self, piles):
            n = len(piles)
            @cache
            def f(p, i, m):
                if i == n:
                    return 0
                res = 100000 if p else -1
                s = 0
                for x in range(1, min(2 * m, n - i) + 1):
                    s += piles[i + x - 1]
                    if p == 0:
                        res = max(res, s + f(1, i + x, max(m, x)))
                    else:
                        res = min(res, f(0, i + x, max(m, x)))
                return res
            return f(0, 0, 1)

- problem: "1140"
  mistake: >-
    M is reassigned inside the loop to twice X, so the limit grows too fast.
  same_as: []
  source: |
    class Solution:
        def stoneGameII(self, piles):
            @cache
            def f(i, m):
                rest = sum(piles[i:])
                if len(piles) - i <= 2 * m:
                    return rest
                best = 0
                for x in range(1, 2 * m + 1):
                    m = max(m, 2 * x)
                    best = max(best, rest - f(i + x, m))
                return best
            return f(0, 1)

- problem: "1406"
  mistake: >-
    The best lead starts at 0 instead of minus infinity, so a player may pass.
  same_as: [best_starts_at_zero.py]
  source: |
    class Solution:
        def stoneGameIII(self, stoneValue: List[int]) -> str:
            n = len(stoneValue)
            dp = [0] * (n + 1)
            for i in range(n - 1, -1, -1):
                take = 0
                for k in range(i, min(i + 3, n)):
                    take += stoneValue[k]
                    dp[i] = max(dp[i], take - dp[k + 1])
            return "Alice" if dp[0] > 0 else "Bob" if dp[0] < 0 else "Tie"

- problem: "1406"
  mistake: >-
    A player takes one or two stones only: range(1, 3).
  same_as: []
  source: |
    class Solution:
        def stoneGameIII(self, v):
            @cache
            def f(i):
                if i >= len(v):
                    return 0
                return max(sum(v[i:i + k]) - f(i + k) for k in range(1, 3))
            r = f(0)
            return "Tie" if r == 0 else "Alice" if r > 0 else "Bob"

- problem: "1406"
  mistake: >-
    With three stones or fewer left the player takes them all, even when some are negative.
  same_as: [takes_all_of_the_last_three.py]
  source: |
    class Solution:
        def stoneGameIII(self, v):
            n = len(v)
            @cache
            def f(i):
                if n - i <= 3:
                    return sum(v[i:])
                return max(sum(v[i:i + k]) - f(i + k) for k in (1, 2, 3))
            return ["Tie", "Alice", "Bob"][(f(0) > 0) - (f(0) < 0)]

- problem: "1406"
  mistake: >-
    Alice's score is compared with total // 2, so a loss by one is reported as a tie.
  same_as: [half_rounded_down.py]
  source: |
    class Solution:
        def stoneGameIII(self, stoneValue):
            a = b = c = total = 0
            for x in reversed(stoneValue):
                total += x
                a, b, c = total - min(a, b, c), a, b
            if a > total // 2:
                return "Alice"
            if a == total // 2:
                return "Tie"
            return "Bob"

- problem: "1406"
  mistake: >-
    Each player greedily takes the prefix of up to three stones with the largest sum.
  same_as: [greedy.py]
  source: |
    class Solution:
        def stoneGameIII(self, s):
            i = turn = 0
            pts = [0, 0]
            while i < len(s):
                k = max((1, 2, 3), key=lambda k: sum(s[i:i + k]))
                pts[turn] += sum(s[i:i + k])
                i += k
                turn = 1 - turn
            if pts[0] == pts[1]:
                return "Tie"
            return "Alice" if pts[0] > pts[1] else "Bob"

- problem: "1406"
  mistake: >-
    Minus infinity is -10**7, which a player's total falls below only on the longest, most negative
    rows.
  same_as: [million_as_minus_infinity.py, small_minus_infinity.py]
  source: |
    class Solution:
        def stoneGameIII(self, stoneValue):
            n = len(stoneValue)
            dp = [-10**7] * n + [0, 0, 0]
            total = 0
            for i in range(n - 1, -1, -1):
                total += stoneValue[i]
                for k in (1, 2, 3):
                    dp[i] = max(dp[i], total - dp[i + k])
            bob = total - dp[0]
            return "Alice" if dp[0] > bob else "Bob" if dp[0] < bob else "Tie"

- problem: "1406"
  mistake: >-
    The memo uses -1 for "not computed", although -1 is a possible lead.
  same_as: [minus_one_as_not_computed.py]
  source: |
    class Solution:
        def stoneGameIII(self, stoneValue):
            n = len(stoneValue)
            dp = [-1] * n
            def solve(i):
                if i >= n:
                    return 0
                if dp[i] != -1:
                    return dp[i]
                ans = stoneValue[i] - solve(i + 1)
                if i + 1 < n:
                    ans = max(ans, stoneValue[i] + stoneValue[i + 1] - solve(i + 2))
                if i + 2 < n:
                    ans = max(ans, stoneValue[i] + stoneValue[i + 1] + stoneValue[i + 2] - solve(i + 3))
                dp[i] = ans
                return ans
            d = solve(0)
            return "Alice" if d > 0 else "Bob" if d < 0 else "Tie"

- problem: "1406"
  mistake: >-
    A tie is reported as a win for Bob.
  same_as: []
  source: |
    class Solution:
        def stoneGameIII(self, A):
            dp = [0] * 3
            for i in range(len(A) - 1, -1, -1):
                dp[i % 3] = max(sum(A[i:i + k]) - dp[(i + k) % 3] for k in (1, 2, 3))
            return "Alice" if dp[0] > 0 else "Bob"

- problem: "1406"
  mistake: >-
    The best lead starts at -1000, the smallest single value, although a lead can be lower.
  same_as: [small_minus_infinity.py]
  source: |
    class Solution:
        def stoneGameIII(self, stoneValue):
            n = len(stoneValue)
            dp = [0] * (n + 1)
            for i in reversed(range(n)):
                best, take = -1000, 0
                for j in range(i, min(n, i + 3)):
                    take += stoneValue[j]
                    best = max(best, take - dp[j + 1])
                dp[i] = best
            return "Alice" if dp[0] > 0 else "Bob" if dp[0] < 0 else "Tie"

- problem: "292"
  mistake: >-
    It fills a table of n entries, which is too large for n near 2**31.
  same_as: [table_of_every_heap.py]
  source: |
    class Solution:
        def canWinNim(self, n: int) -> bool:
            dp = [False, True, True, True] + [False] * n
            for i in range(4, n + 1):
                dp[i] = not (dp[i - 1] and dp[i - 2] and dp[i - 3])
            return dp[n]

- problem: "292"
  mistake: >-
    The test is inverted: it returns True for the multiples of 4.
  same_as: [second_player_wins.py]
  source: |
    class Solution:
        def canWinNim(self, n: int) -> bool:
            return n % 4 == 0

- problem: "292"
  mistake: >-
    It uses the remainder by 3, the largest move, instead of by 4.
  same_as: []
  source: |
    class Solution:
        def canWinNim(self, n):
            if n <= 3:
                return True
            return n % 3 != 1

- problem: "292"
  mistake: >-
    It subtracts 4 in a loop, which is too slow for n near 2**31.
  same_as: []
  source: |
    class Solution:
        def canWinNim(self, n):
            while n > 4:
                n -= 4
            return n != 4

- problem: "294"
  mistake: >-
    It takes the parity of the number of disjoint pairs, as though the choice of move did not
    matter.
  same_as: [counts_the_flips.py]
  source: |
    class Solution:
        def canWin(self, currentState: str) -> bool:
            return currentState.count("++") % 2 == 1

- problem: "294"
  mistake: >-
    The loop stops one short, so the last pair is never flipped.
  same_as: [last_pair_missed.py]
  source: |
    class Solution:
        @cache
        def canWin(self, s: str) -> bool:
            for i in range(len(s) - 2):
                if s[i] == s[i + 1] == "+" and not self.canWin(s[:i] + "--" + s[i + 2:]):
                    return True
            return False

- problem: "294"
  mistake: >-
    A winning move returns before it is undone, which corrupts the shared board.
  same_as: [flip_not_undone.py]
  source: |
    class Solution:
        def canWin(self, currentState):
            board = list(currentState)
            memo = {}
            def search():
                key = "".join(board)
                if key in memo:
                    return memo[key]
                for i in range(len(board) - 1):
                    if board[i] == "+" and board[i + 1] == "+":
                        board[i] = board[i + 1] = "-"
                        if not search():
                            memo[key] = True
                            return True
                        board[i] = board[i + 1] = "+"
                memo[key] = False
                return False
            return search()

- problem: "294"
  mistake: >-
    The Grundy numbers of the runs are added instead of XORed.
  same_as: [any_winning_run.py]
  source: |
    class Solution:
        def canWin(self, s):
            g = [0] * 61
            for n in range(2, 61):
                seen = {g[i] ^ g[n - 2 - i] for i in range(n - 1)}
                g[n] = next(k for k in count() if k not in seen)
            return sum(g[len(run)] for run in s.split("-")) != 0

- problem: "294"
  mistake: >-
    Each run is reduced to win or lose and those are XORed, instead of its Grundy number.
  same_as: [winning_runs_cancel.py]
  source: |
    class Solution:
        def canWin(self, currentState):
            @cache
            def wins(s):
                return any(s[i:i + 2] == "++" and not wins(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
            result = False
            for run in currentState.split("-"):
                result ^= wins(run)
            return result

- problem: "294"
  mistake: >-
    The Grundy table has 20 entries, one too few for a run of 20.
  same_as: []
  source: |
    class Solution:
        def canWin(self, currentState):
            sg = [0] * 20
            for n in range(2, 20):
                options = {sg[a] ^ sg[n - a - 2] for a in range(n - 1)}
                while sg[n] in options:
                    sg[n] += 1
            x = 0
            for run in re.findall(r"\++", currentState):
                x ^= sg[len(run)]
            return x > 0

- problem: "294"
  mistake: >-
    The state is the set of run lengths, so two runs of one length count as one.
  same_as: [equal_runs_merged.py]
  source: |
    class Solution:
        def canWin(self, currentState):
            @cache
            def win(runs):
                for r in runs:
                    for a in range(r - 1):
                        if not win((runs - {r}) | {a, r - 2 - a}):
                            return True
                return False
            return win(frozenset(map(len, currentState.split("-"))))

- problem: "294"
  mistake: >-
    re.finditer skips overlapping pairs, so only the moves at even offsets in a run are tried.
  same_as: []
  source: |
    import re
    class Solution:
        def canWin(self, currentState):
            @lru_cache(None)
            def go(s):
                return any(not go(s[:m.start()] + "--" + s[m.end():]) for m in re.finditer(r"\+\+", s))
            return go(currentState)
