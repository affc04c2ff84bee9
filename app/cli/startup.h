/* What each of our programs settles before it does anything else. */
#ifndef APP_CLI_STARTUP_H
#define APP_CLI_STARTUP_H

void prepare_process(void);

#endif
