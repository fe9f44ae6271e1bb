import sys
from collections import deque


def solve(start: int, target: int) -> str:
    way = {start: ""}
    queue = deque([start])
    while target not in way:
        value = queue.popleft()
        digits = str(value)
        moves = {
            "D": value * 2 % 10000,
            "S": (value - 1) % 10000,
            "L": int(digits[1:] + digits[0]),
            "R": int(digits[-1] + digits[:-1]),
        }
        for command, after in moves.items():
            if after not in way:
                way[after] = way[value] + command
                queue.append(after)
    return way[target]


for _ in range(int(sys.stdin.readline())):
    a, b = map(int, sys.stdin.readline().split())
    print(solve(a, b))
