/* The options of every command that runs the engine. */
#ifndef APP_CONNEXION_ENGINE_OPTIONS_H
#define APP_CONNEXION_ENGINE_OPTIONS_H

#include <tessera/connexion/engine.h>

#include "cli/command.h"

#define NETWORK_OPTION                                                                             \
    {                                                                                              \
        .name = "network", .value = "FILE", .help = "use this network, not the built-in one",      \
        .local = true                                                                              \
    }
#define ENGINE_SEED_OPTION                                                                         \
    { .name = "seed", .value = "S", .help = "seed of the engine's random choices (default 0)" }
#define LEVEL_OPTION                                                                               \
    {                                                                                              \
        .name = "level", .value = "LEVEL",                                                         \
        .help = "random, beginner, greedy, casual, strong or full (default)"                       \
    }

typedef struct {
    TesseraCxNetwork *network;
    TesseraCxEngine *engine;
} OpenEngine;

/* Reads "network" and "seed". Close it whether or not this succeeds. */
TesseraStatus engine_open(const Args *args, OpenEngine *open, TesseraError *error);
void engine_close(OpenEngine *open);
/* A bad network file is bad input, and anything else from engine_open is bad usage. */
ExitStatus report_engine_failure(const Args *args, const TesseraError *error);

TesseraStatus args_level(const Args *args, TesseraCxLevel *level, TesseraError *error);

#endif
