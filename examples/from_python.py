"""Calls the installed library from Python, with nothing but ctypes."""
import ctypes
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_uint8, c_uint64


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("line", c_uint64), ("column", c_uint64),
                ("field", c_char * 32), ("message", c_char * 256)]


class DoraCase(ctypes.Structure):
    _fields_ = [("discarded", c_uint8 * 34), ("dora", c_uint64)]


class Board(ctypes.Structure):
    _fields_ = [("planes", c_uint64 * 8)]


class Score(ctypes.Structure):
    _fields_ = [("first", c_int), ("second", c_int)]


library = ctypes.CDLL("libtessera.so.0")
library.tessera_mj_dora_solve.argtypes = [POINTER(DoraCase), POINTER(c_uint64), POINTER(Error)]
library.tessera_cx_cell_parse.argtypes = [c_char_p, c_size_t]
library.tessera_cx_tile_parse.argtypes = [c_char_p, c_size_t]
library.tessera_cx_board_put.argtypes = [POINTER(Board), c_int, c_int]
library.tessera_cx_board_put.restype = None
library.tessera_cx_score.argtypes = [POINTER(Board)]
library.tessera_cx_score.restype = Score

EAST, RED = 27, 33  # as in tessera/mahjong/tile.h


def dora_score(discards: list[int], dora: set[int]) -> int:
    case, score, error = DoraCase(dora=sum(1 << tile for tile in dora)), c_uint64(), Error()
    for tile in discards:
        case.discarded[tile] += 1
    if library.tessera_mj_dora_solve(case, score, error) != 0:
        raise ValueError(error.message.decode())
    return score.value


def board_scores(tiles: dict[str, str]) -> tuple[int, int]:
    board = Board()
    for cell_name, tile_name in tiles.items():
        cell = library.tessera_cx_cell_parse(cell_name.encode(), len(cell_name))
        tile = library.tessera_cx_tile_parse(tile_name.encode(), len(tile_name))
        if cell < 0 or tile < 0:
            raise ValueError(f"not a cell and a tile: {cell_name} {tile_name}")
        library.tessera_cx_board_put(board, cell, tile)
    score = library.tessera_cx_score(board)
    return score.first, score.second


if __name__ == "__main__":
    print("dora:", dora_score([EAST] * 4, {RED}))
    print("connexion:", *board_scores({"c5-": "R4", "c5+": "R1", "b5+": "G2"}))
