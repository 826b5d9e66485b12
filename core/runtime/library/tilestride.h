/* The Tilestride runtime. It plays a folder from `tilestride export --format game` with the editor's own rules, so a
 * game moves exactly as its levels were proved.
 *
 * All text is UTF-8, paths too. Text and arrays that a function gives belong to the game. They last until it next ticks
 * or starts, or that function is called again. One thread at a time may use a game; different games share nothing. */
#ifndef TILESTRIDE_H
#define TILESTRIDE_H

#include <stdint.h>

/* Within one version, functions and constants are only ever added, and no struct changes. */
#define TILESTRIDE_INTERFACE 1

#if defined(_WIN32) && defined(TILESTRIDE_EXPORTS)
#define TILESTRIDE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TILESTRIDE_API __attribute__((visibility("default")))
#else
#define TILESTRIDE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum { TilestrideTicksPerSecond = 60, TilestrideUnitsPerCell = 4096 };

/* What the functions that can fail return. A call that fails changes nothing. */
enum TilestrideStatus {
    TilestrideOk = 0,
    TilestrideFileError = 1, /* A file could not be read or written. */
    TilestrideBadFile = 2,   /* It is damaged, or not of the right kind. */
    TilestrideWrongVersion =
        3, /* The folder, the replay or the calling program needs another release of this library. */
    TilestrideNoSuchLevel = 4,
    TilestrideMisuse = 5, /* A null pointer, or a number out of range. */
    TilestrideOutOfMemory = 6
};

enum TilestrideButton {
    TilestrideLeft = 1,
    TilestrideRight = 2,
    TilestrideUp = 4,
    TilestrideDown = 8,
    TilestrideJump = 16,
    TilestrideNoClip = 32, /* For testing: he flies through walls. */
    TilestrideDash = 64
};

enum TilestrideFacing {
    TilestrideFacesDown = 1,
    TilestrideFacesUp = 2,
    TilestrideFacesLeft = 3,
    TilestrideFacesRight = 4
};

typedef struct TilestrideGame TilestrideGame;

/* Pixels are those of the hero's level, from its top left. */
typedef struct TilestrideState {
    int64_t tick;
    int32_t level;
    int32_t cellX, cellY;   /* Under the hero's centre. */
    int32_t heroX, heroY;   /* That centre, in pixels. */
    int32_t exactX, exactY; /* The same in TilestrideUnitsPerCell for each column and row. */
    int32_t facing;
    int32_t moving, grounded, climbing;
    int32_t cameraX, cameraY; /* The view's top left. */
    int32_t viewWidth, viewHeight;
    int32_t background; /* 0xRRGGBB */
    int32_t deaths;
    int32_t finished; /* From then on, ticks change nothing. */
} TilestrideState;

enum TilestrideSpriteKind {
    TilestrideScenery = 0,
    TilestrideHero = 1,
    TilestrideMob = 2,
    TilestrideProp = 3 /* A block, a moving or crumbling platform, an open gate or a thrown switch. */
};

/* A rectangle of the atlas, to be copied into the view as it is: never scaled, turned or mirrored. */
typedef struct TilestrideSprite {
    int32_t atlasX, atlasY, width, height;
    int32_t x, y;  /* In the view. All of it lies inside. */
    int32_t alpha; /* From 0 to 255. */
    int32_t blend; /* 0 is normal, 1 adds, 2 multiplies and 3 screens. The manual lists the rest. */
    int32_t kind;
} TilestrideSprite;

enum TilestrideEventKind {
    TilestrideStepped = 0,     /* His centre came into the cell. */
    TilestrideTook = 1,        /* What was on the cell is gone: a pickup, or a lock that he opened. */
    TilestrideItemChanged = 2, /* He has `amount` more of the item `name`, or with a negative one fewer. */
    TilestridePushed = 3,      /* A block now stands on the cell. */
    TilestrideCheckpoint = 4,
    TilestrideJumped = 5,
    TilestrideLanded = 6,
    TilestridePassedDoor = 7, /* The cell is the door's. */
    TilestrideBrokenDoor = 8, /* It leads to no level. */
    TilestrideDied = 9,
    TilestrideEnteredLevel = 10, /* By a door or over an edge. `name` is the level's. */
    TilestrideFinished = 11
};

typedef struct TilestrideEvent {
    const char* name;   /* Of the item or the level, or of the tile or object that he took. Otherwise empty. */
    const char* object; /* The id that such an object has in the level's baked JSON. Otherwise empty. */
    int32_t kind;
    int32_t level;
    int32_t cellX, cellY;
    int32_t amount;
} TilestrideEvent;

/* The TILESTRIDE_INTERFACE that this library was built with. */
TILESTRIDE_API int32_t tilestrideInterface(void);
/* Why the last call on this thread that failed did so. It names the file and the place in it. */
TILESTRIDE_API const char* tilestrideError(void);

/* Loads a game folder, and starts play at its start, with mobs. `version` is TILESTRIDE_INTERFACE. */
TILESTRIDE_API int32_t tilestrideOpen(int32_t version, const char* folder, TilestrideGame** game);
/* Gives the bytes of a file of the folder, such as "game.json", and sets their number; or gives null. They must last
 * until it is called again. */
typedef const char* (*TilestrideReader)(void* context, const char* name, int64_t* size);
/* The same for a folder that lies in an archive or among an app's assets. */
TILESTRIDE_API int32_t tilestrideOpenWith(int32_t version, TilestrideReader reader, void* context,
                                          TilestrideGame** game);
TILESTRIDE_API void tilestrideClose(TilestrideGame* game);

/* The one image that all sprites come from: a PNG with straight alpha, named from the folder. */
TILESTRIDE_API const char* tilestrideAtlas(const TilestrideGame* game);

/* Levels and items count from 0. Any other number gives an empty name, or 0. */
TILESTRIDE_API int32_t tilestrideLevelCount(const TilestrideGame* game);
TILESTRIDE_API const char* tilestrideLevelName(const TilestrideGame* game, int32_t level);
/* Its baked JSON, named from the folder, which has its objects and their properties. */
TILESTRIDE_API const char* tilestrideLevelFile(const TilestrideGame* game, int32_t level);
TILESTRIDE_API int32_t tilestrideItemCount(const TilestrideGame* game);
TILESTRIDE_API const char* tilestrideItemName(const TilestrideGame* game, int32_t item);
/* How many of it he carries. */
TILESTRIDE_API int32_t tilestrideCarried(const TilestrideGame* game, int32_t item);

/* Starts afresh. A null or empty level is the one that the game starts in, and a negative column is that level's start.
 */
TILESTRIDE_API int32_t tilestrideStart(TilestrideGame* game, const char* level, int32_t cellX, int32_t cellY,
                                       int32_t withMobs);
/* Plays a sixtieth of a second, with these TilestrideButtons held. */
TILESTRIDE_API int32_t tilestrideTick(TilestrideGame* game, uint32_t buttons);

TILESTRIDE_API int32_t tilestrideState(const TilestrideGame* game, TilestrideState* state);
/* What happened in the last tick, in order. */
TILESTRIDE_API int32_t tilestrideEvents(const TilestrideGame* game, const TilestrideEvent** events, int32_t* count);
/* What to draw over the background, first to last. */
TILESTRIDE_API int32_t tilestrideSprites(TilestrideGame* game, const TilestrideSprite** sprites, int32_t* count);
/* What a sign or a person that he is on or faces says. Otherwise empty. */
TILESTRIDE_API const char* tilestrideWords(const TilestrideGame* game);

/* These start afresh where a replay does. Feed its buttons to tilestrideTick(). */
TILESTRIDE_API int32_t tilestrideReadReplay(TilestrideGame* game, const char* path);
TILESTRIDE_API int32_t tilestrideParseReplay(TilestrideGame* game, const char* bytes, int64_t size);
/* Those that the replay holds in the next tick, or -1 once it is over. */
TILESTRIDE_API int32_t tilestrideReplayButtons(const TilestrideGame* game);
/* These give the run so far, up to its first 24 hours, as a replay that the editor opens. */
TILESTRIDE_API int32_t tilestrideWriteReplay(const TilestrideGame* game, const char* path);
TILESTRIDE_API int32_t tilestrideReplayText(TilestrideGame* game, const char** text);

#ifdef __cplusplus
}
#endif

#endif
