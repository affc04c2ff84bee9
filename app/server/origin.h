/* Keeps other web sites from using the server through a visitor's browser, whether by a request
 * across origins or by pointing a name of their own at the loopback address. */
#ifndef APP_SERVER_ORIGIN_H
#define APP_SERVER_ORIGIN_H

#include <stdbool.h>

/* Any port will do, so that the page works through a forwarded one. `host` may be NULL. */
bool host_is_loopback(const char *host);
/* Whether `origin` is a page from the port that `host` names, which must be loopback. */
bool origin_is_own(const char *origin, const char *host);

#endif
