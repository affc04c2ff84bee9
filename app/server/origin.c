#include "server/origin.h"

#include <string.h>
#include <strings.h>

#include "base/common.h"

/* What follows a loopback name: "" or a port such as ":8080". NULL for any other host. */
static const char *loopback_port(const char *host) {
    static const char *const names[] = {"127.0.0.1", "localhost", "[::1]"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(host, names[i], strlen(names[i])) != 0) continue;
        const char *port = host + strlen(names[i]);
        if (!*port || (*port == ':' && !port[1 + strspn(port + 1, "0123456789")])) return port;
    }
    return NULL;
}

bool host_is_loopback(const char *host) {
    return host && loopback_port(host);
}

bool origin_is_own(const char *origin, const char *host) {
    static const char scheme[] = "http://";
    if (strncmp(origin, scheme, strlen(scheme)) != 0) return false;
    const char *theirs = loopback_port(origin + strlen(scheme)), *ours = loopback_port(host);
    return theirs && ours && strcmp(theirs, ours) == 0;
}
