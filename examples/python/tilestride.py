"""The Tilestride runtime for Python. tilestride.h says what each part means."""

import ctypes
import enum
import os
import sys
import weakref
from ctypes import POINTER, byref, c_char_p, c_int32, c_int64, c_uint32, c_void_p

INTERFACE = 1
TICKS_PER_SECOND = 60


class Button(enum.IntFlag):
    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    JUMP = 16
    NO_CLIP = 32
    DASH = 64


class EventKind(enum.IntEnum):
    STEPPED = 0
    TOOK = 1
    ITEM_CHANGED = 2
    PUSHED = 3
    CHECKPOINT = 4
    JUMPED = 5
    LANDED = 6
    PASSED_DOOR = 7
    BROKEN_DOOR = 8
    DIED = 9
    ENTERED_LEVEL = 10
    FINISHED = 11


def _integers(names: str) -> list[tuple[str, type]]:
    return [(name, c_int32) for name in names.split()]


class State(ctypes.Structure):
    _fields_ = [
        ("tick", c_int64),
        *_integers("level cell_x cell_y hero_x hero_y exact_x exact_y facing moving grounded climbing"),
        *_integers("camera_x camera_y view_width view_height background deaths finished"),
    ]


class Sprite(ctypes.Structure):
    _fields_ = _integers("atlas_x atlas_y width height x y alpha blend kind")


class _Event(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("object", c_char_p), *_integers("kind level cell_x cell_y amount")]


class Event:
    def __init__(self, raw: _Event) -> None:
        self.kind: int = raw.kind
        self.name: str = raw.name.decode()
        self.object: str = raw.object.decode()
        self.level: int = raw.level
        self.cell: tuple[int, int] = (raw.cell_x, raw.cell_y)
        self.amount: int = raw.amount


class Error(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


_FILES = {"win32": "tilestride-runtime.dll", "darwin": "libtilestride-runtime.1.dylib"}
_c = ctypes.CDLL(os.environ.get("TILESTRIDE_RUNTIME") or _FILES.get(sys.platform, "libtilestride-runtime.so.1"))
for _name in "Error", "Atlas", "LevelName", "LevelFile", "ItemName", "Words":
    getattr(_c, "tilestride" + _name).restype = c_char_p
_c.tilestrideClose.restype = None


def _check(status: int) -> None:
    if status != 0:
        raise Error(status, _c.tilestrideError().decode(errors="replace"))


class Game:
    """A game folder, and one run of it."""

    def __init__(self, folder: str) -> None:
        self._game = c_void_p()
        _check(_c.tilestrideOpen(INTERFACE, os.fsencode(folder), byref(self._game)))
        weakref.finalize(self, _c.tilestrideClose, self._game)
        self.atlas: str = os.path.join(folder, _c.tilestrideAtlas(self._game).decode())
        levels = range(_c.tilestrideLevelCount(self._game))
        self.level_names: list[str] = [_c.tilestrideLevelName(self._game, level).decode() for level in levels]
        self.level_files: list[str] = [_c.tilestrideLevelFile(self._game, level).decode() for level in levels]

    def start(self, level: str = "", cell: tuple[int, int] = (-1, -1), with_mobs: bool = True) -> None:
        _check(_c.tilestrideStart(self._game, level.encode(), *cell, with_mobs))

    def tick(self, buttons: int) -> list[Event]:
        """Plays a sixtieth of a second, and gives what happened."""
        _check(_c.tilestrideTick(self._game, c_uint32(buttons)))
        events, count = POINTER(_Event)(), c_int32()
        _check(_c.tilestrideEvents(self._game, byref(events), byref(count)))
        return [Event(events[index]) for index in range(count.value)]

    def state(self) -> State:
        state = State()
        _check(_c.tilestrideState(self._game, byref(state)))
        return state

    def sprites(self) -> list[Sprite]:
        sprites, count = POINTER(Sprite)(), c_int32()
        _check(_c.tilestrideSprites(self._game, byref(sprites), byref(count)))
        copy = (Sprite * count.value)()
        ctypes.memmove(copy, sprites, ctypes.sizeof(copy))
        return list(copy)

    def carried(self) -> dict[str, int]:
        counts = ((item, _c.tilestrideCarried(self._game, item)) for item in range(_c.tilestrideItemCount(self._game)))
        return {_c.tilestrideItemName(self._game, item).decode(): count for item, count in counts if count > 0}

    def words(self) -> str:
        return str(_c.tilestrideWords(self._game).decode())

    def read_replay(self, path: str) -> None:
        _check(_c.tilestrideReadReplay(self._game, os.fsencode(path)))

    def replay_buttons(self) -> int | None:
        """Those of the replay's next tick, or None once it is over."""
        buttons: int = _c.tilestrideReplayButtons(self._game)
        return None if buttons < 0 else buttons

    def write_replay(self, path: str) -> None:
        _check(_c.tilestrideWriteReplay(self._game, os.fsencode(path)))
