/* Fourth Seat's autotappers, which choose the mana that pays a cost. docs/lbol.md is the manual.
 *
 * All text is JSON in UTF-8, and ends with a zero byte. Every answer is an object with "ok".
 * If that is false, "error" says why. Give each answer back to fourthseat_tap_free. */

#ifndef FOURTHSEAT_TAP_H
#define FOURTHSEAT_TAP_H

#ifdef __cplusplus
extern "C" {
#endif

/* Loaded autotappers. Any thread may use them, and calls from several threads take turns. */
typedef struct FourthseatTapper FourthseatTapper;

/* Loads the built-in autotappers, and those of any packs. Returns NULL if that fails.
 * `options` is NULL, or names folders and installed packs: {"packs":["C:/mods/my-pack"]}.
 * Unless `answer` is NULL, it gets the error, or the autotappers as "strategies". */
FourthseatTapper *fourthseat_tap_open(const char *options, char **answer);

/* Answers a request such as {"mana":"WWWRR","cost":"1W","hand":["1R","WW"]}. Never returns NULL. */
char *fourthseat_tap_pay(const FourthseatTapper *tapper, const char *request);

/* Frees an answer. NULL is ignored. */
void fourthseat_tap_free(char *answer);

/* Frees the autotappers, which no call may still be using. NULL is ignored. */
void fourthseat_tap_close(FourthseatTapper *tapper);

#ifdef __cplusplus
}
#endif

#endif
