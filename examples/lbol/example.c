/* Pays one cost from C, and prints the answer. */

#include <stdio.h>

#include "fourthseat_tap.h"

int main(void) {
    char *answer;
    FourthseatTapper *tapper = fourthseat_tap_open(NULL, &answer);
    if (tapper == NULL) {
        fprintf(stderr, "%s\n", answer);
        fourthseat_tap_free(answer);
        return 1;
    }
    fourthseat_tap_free(answer);

    answer = fourthseat_tap_pay(tapper, "{\"mana\":\"WWWRR\",\"cost\":\"1W\",\"hand\":[\"1R\",\"WW\"]}");
    puts(answer);
    fourthseat_tap_free(answer);
    fourthseat_tap_close(tapper);
    return 0;
}
