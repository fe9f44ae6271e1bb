WAYS = {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}


def can_halt(grid: list[str]) -> bool:
    seen = set()
    stack = [(0, 0, ">", 0)]
    while stack:
        row, column, heading, memory = stack.pop()
        if (row, column, heading) in seen:
            continue
        seen.add((row, column, heading))
        symbol = grid[row][column]
        if symbol == "@":
            return True
        if symbol in WAYS:
            heading = symbol
        elif symbol in "_|":
            heading = ("><" if symbol == "_" else "v^")[memory != 0]
        elif symbol in "+-":
            memory = (memory + (1 if symbol == "+" else -1)) % 16
        elif symbol.isdigit():
            memory = int(symbol)
        for way in WAYS if symbol == "?" else [heading]:
            down, right = WAYS[way]
            stack.append(((row + down) % len(grid), (column + right) % len(grid[0]), way, memory))
    return False


for case in range(1, int(input()) + 1):
    rows, columns = map(int, input().split())
    answer = can_halt([input().strip() for _ in range(rows)])
    print(f"#{case}", "YES" if answer else "NO")
