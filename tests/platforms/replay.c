/* Winds through a replay with no window, and prints where it ends: replay FOLDER REPLAY COPY */
#include <tilestride.h>

#include <stdio.h>

int main(int argc, char** argv)
{
    TilestrideGame* game = NULL;
    TilestrideState state;
    int32_t status = argc == 4 ? tilestrideOpen(TILESTRIDE_INTERFACE, argv[1], &game) : TilestrideMisuse;
    if (status == TilestrideOk)
        status = tilestrideReadReplay(game, argv[2]);
    while (status == TilestrideOk && tilestrideReplayButtons(game) >= 0)
        status = tilestrideTick(game, (uint32_t)tilestrideReplayButtons(game));
    if (status == TilestrideOk)
        status = tilestrideWriteReplay(game, argv[3]);
    if (status == TilestrideOk)
        status = tilestrideState(game, &state);
    if (status == TilestrideOk)
        printf("%d in %s at %d,%d, camera %d,%d, %ld ticks, %d deaths\n", state.finished,
               tilestrideLevelName(game, state.level), state.cellX, state.cellY, state.cameraX, state.cameraY,
               (long)state.tick, state.deaths);
    else
        puts(tilestrideError());
    tilestrideClose(game);
    return status;
}
