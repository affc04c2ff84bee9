/* What the library's build settles with flags and separate files. This comes first in the entry. */

/* The judge's -O2 leaves the network's loops rolled, and the search much slower. */
#ifndef __clang__
#pragma GCC optimize("O3", "fp-contract=off")
#endif

/* A header is joined in where it first appears, which must not be in a branch below. */
#include "connexion/engine/network.h"

/* One file has room for one kind of vector. evaluate_portable.c is built on the one chosen here. */
#ifdef __AVX2__
#include "connexion/engine/lanes_avx2.h"
#else
#include "connexion/engine/lanes_portable.h"
#endif
