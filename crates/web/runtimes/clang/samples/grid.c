#include <stdio.h>
#include <string.h>

enum { RIGHT, DOWN, LEFT, UP };
const int DOWNWARD[] = {0, 1, 0, -1}, RIGHTWARD[] = {1, 0, -1, 0};
int rows, columns;
char grid[20][21], seen[20][20][4];

int can_halt(int row, int column, int heading, int memory) {
    if (seen[row][column][heading]) return 0;
    seen[row][column][heading] = 1;
    char symbol = grid[row][column];
    if (symbol == '@') return 1;
    if (symbol == '>') heading = RIGHT;
    if (symbol == 'v') heading = DOWN;
    if (symbol == '<') heading = LEFT;
    if (symbol == '^') heading = UP;
    if (symbol == '_') heading = memory ? LEFT : RIGHT;
    if (symbol == '|') heading = memory ? UP : DOWN;
    if (symbol == '+') memory = (memory + 1) % 16;
    if (symbol == '-') memory = (memory + 15) % 16;
    if (symbol >= '0' && symbol <= '9') memory = symbol - '0';
    for (int way = 0; way < 4; way++) {
        if (symbol != '?' && way != heading) continue;
        int next_row = (row + DOWNWARD[way] + rows) % rows;
        int next_column = (column + RIGHTWARD[way] + columns) % columns;
        if (can_halt(next_row, next_column, way, memory)) return 1;
    }
    return 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d %d", &rows, &columns);
        for (int row = 0; row < rows; row++) scanf("%s", grid[row]);
        memset(seen, 0, sizeof seen);
        printf("#%d %s\n", number, can_halt(0, 0, RIGHT, 0) ? "YES" : "NO");
    }
    return 0;
}
