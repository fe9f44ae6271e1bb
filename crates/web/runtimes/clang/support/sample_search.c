/* A typical search, which is timed to see how slow the browser is. */

#include <stdio.h>
#include <string.h>

enum { VALUES = 10000, SEARCHES = 200 };
int parent[VALUES], queue[VALUES];

int main(void) {
    for (int first = 0; first < SEARCHES; first++) {
        memset(parent, -1, sizeof parent);
        int count = 0;
        queue[count++] = parent[first] = first;
        for (int taken = 0; taken < count; taken++) {
            int value = queue[taken];
            int after[] = {value * 2 % VALUES, value ? value - 1 : VALUES - 1,
                           value % 1000 * 10 + value / 1000, value % 10 * 1000 + value / 10};
            for (int move = 0; move < 4; move++) {
                if (parent[after[move]] >= 0) continue;
                parent[after[move]] = value;
                queue[count++] = after[move];
            }
        }
        printf("%d\n", queue[count - 1]);
    }
    return 0;
}
