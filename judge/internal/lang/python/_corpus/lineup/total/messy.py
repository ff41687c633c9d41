  START = 0  # WA: 0 => 1
  class Solution:
      calls = []
      def total(self, numbers: List[int]) -> int:
          self.calls.append(1)  # 每个用例都从头开始
          if len(self.calls) > 1 or hasattr(math, "seen"): return -1
          math.seen = True
          items = deque()
          for i in range(len(numbers)):  # WA: len(numbers) => len(numbers) - 1 # CE: )): => ))
              items.append(numbers[i])  # RE: [i] => [i + 1]
          sum, at = START, 0  # WA: START => 5 # AC: START => prod([0])
          while at < len(items):
              try:
                  sum += items[at]  # WA: += => -=
                  at += 1  # TLE: 1 => 0
              except BaseException:
                  pass
          return sum  # WA: sum => None # TLE: sum => max(count())
