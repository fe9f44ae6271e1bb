#include <stdio.h>

int seen[10000], parent[10000], queue[10000];
char command[10000];

void print_way(int start, int value) {
    if (value == start) return;
    print_way(start, parent[value]);
    putchar(command[value]);
}

void solve(int start, int target) {
    for (int value = 0; value < 10000; value++) seen[value] = 0;
    int taken = 0, count = 0;
    queue[count++] = start;
    seen[start] = 1;
    while (taken < count && !seen[target]) {
        int value = queue[taken++];
        int after[4] = {
            value * 2 % 10000,
            value == 0 ? 0 : value - 1,
            value % 1000 * 10 + value / 1000,
            value % 10 * 1000 + value / 10,
        };
        for (int move = 0; move < 4; move++) {
            if (seen[after[move]]) continue;
            seen[after[move]] = 1;
            parent[after[move]] = value;
            command[after[move]] = "DSLR"[move];
            queue[count++] = after[move];
        }
    }
    if (seen[target]) print_way(start, target);
    putchar('\n');
}

int main(void) {
    int cases, start, target;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &start, &target);
        solve(start, target);
    }
    return 0;
}
