/* A whole game on the Tilestride runtime, with SDL2.
 *
 *   game FOLDER              plays from the start
 *   game FOLDER LEVEL X Y    plays from a cell
 *   game FOLDER REPLAY       winds through a replay
 *
 * Arrows move, Space jumps, Shift dashes, F2 saves the run as run.replay, and Esc quits. */
#include <SDL.h>
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <tilestride.h>

static void require(int holds, const char* (*why)(void))
{
    if (!holds) {
        fprintf(stderr, "%s\n", why());
        exit(1);
    }
}

static void check(int32_t status)
{
    require(status == TilestrideOk, tilestrideError);
}

static int32_t heldButtons(void)
{
    const Uint8* keys = SDL_GetKeyboardState(NULL);
    return keys[SDL_SCANCODE_LEFT] * TilestrideLeft | keys[SDL_SCANCODE_RIGHT] * TilestrideRight |
           keys[SDL_SCANCODE_UP] * TilestrideUp | keys[SDL_SCANCODE_DOWN] * TilestrideDown |
           keys[SDL_SCANCODE_SPACE] * TilestrideJump | keys[SDL_SCANCODE_LSHIFT] * TilestrideDash;
}

/* This is where a game plays its sounds. */
static void tellEvents(const TilestrideGame* game)
{
    const TilestrideEvent* events = NULL;
    int32_t count = 0;
    check(tilestrideEvents(game, &events, &count));
    for (const TilestrideEvent* event = events; event != events + count; ++event) {
        if (event->kind == TilestrideItemChanged)
            printf("%+d %s\n", event->amount, event->name);
        else if (event->kind == TilestrideEnteredLevel)
            printf("entered %s\n", event->name);
    }
    fflush(stdout);
}

static void draw(TilestrideGame* game, SDL_Renderer* renderer, SDL_Texture* atlas)
{
    TilestrideState state;
    const TilestrideSprite* sprites = NULL;
    int32_t count = 0;
    check(tilestrideState(game, &state));
    check(tilestrideSprites(game, &sprites, &count));
    SDL_RenderSetLogicalSize(renderer, state.viewWidth, state.viewHeight);
    SDL_SetRenderDrawColor(renderer, state.background >> 16 & 255, state.background >> 8 & 255, state.background & 255,
                           255);
    SDL_RenderClear(renderer);
    for (const TilestrideSprite* sprite = sprites; sprite != sprites + count; ++sprite) {
        const SDL_Rect from = {sprite->atlasX, sprite->atlasY, sprite->width, sprite->height};
        const SDL_Rect to = {sprite->x, sprite->y, sprite->width, sprite->height};
        SDL_SetTextureAlphaMod(atlas, sprite->alpha);
        SDL_RenderCopy(renderer, atlas, &from, &to);
    }
    SDL_RenderPresent(renderer);
    const char* words = state.finished ? "The end" : tilestrideWords(game);
    SDL_SetWindowTitle(SDL_RenderGetWindow(renderer), *words ? words : tilestrideLevelName(game, state.level));
}

static void printEnd(const TilestrideGame* game)
{
    TilestrideState state;
    check(tilestrideState(game, &state));
    printf("%s in %s at %d,%d, camera %d,%d, %lld ticks, %d deaths\n", state.finished ? "finished" : "stopped",
           tilestrideLevelName(game, state.level), state.cellX, state.cellY, state.cameraX, state.cameraY,
           (long long)state.tick, state.deaths);
    for (int32_t item = 0; item < tilestrideItemCount(game); ++item)
        if (tilestrideCarried(game, item) > 0)
            printf("carries %d %s\n", tilestrideCarried(game, item), tilestrideItemName(game, item));
}

/* Returns whether to go on. */
static int heedKeys(const TilestrideGame* game)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return 0;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F2)
            check(tilestrideWriteReplay(game, "run.replay"));
    }
    return 1;
}

int main(int argc, char** argv)
{
    const int replays = argc == 3;
    if (argc != 2 && argc != 3 && argc != 5) {
        fprintf(stderr, "Usage: game FOLDER [LEVEL X Y | REPLAY]\n");
        return 2;
    }
    TilestrideGame* game = NULL;
    check(tilestrideOpen(TILESTRIDE_INTERFACE, argv[1], &game));
    if (replays)
        check(tilestrideReadReplay(game, argv[2]));
    else if (argc == 5)
        check(tilestrideStart(game, argv[2], atoi(argv[3]), atoi(argv[4]), 1));

    TilestrideState state;
    check(tilestrideState(game, &state));
    SDL_Window* window = NULL;
    SDL_Renderer* renderer = NULL;
    require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError);
    require(SDL_CreateWindowAndRenderer(state.viewWidth, state.viewHeight, SDL_WINDOW_RESIZABLE, &window, &renderer) ==
                0,
            SDL_GetError);
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", argv[1], tilestrideAtlas(game));
    SDL_Texture* atlas = IMG_LoadTexture(renderer, path);
    require(atlas != NULL, SDL_GetError);

    /* The game ticks sixty times a second, however often the screen is drawn. */
    Uint64 ticksDone = SDL_GetTicks64() * TilestrideTicksPerSecond / 1000;
    while (heedKeys(game) && !(replays && tilestrideReplayButtons(game) < 0)) {
        const Uint64 ticksDue = SDL_GetTicks64() * TilestrideTicksPerSecond / 1000;
        for (Uint64 left = replays ? 60 : SDL_min(ticksDue - ticksDone, 10); left > 0; --left) {
            const int32_t buttons = replays ? tilestrideReplayButtons(game) : heldButtons();
            if (buttons < 0)
                break;
            check(tilestrideTick(game, buttons));
            tellEvents(game);
        }
        ticksDone = ticksDue;
        draw(game, renderer, atlas);
        SDL_Delay(4);
    }
    printEnd(game);
    tilestrideClose(game);
    SDL_Quit();
    return 0;
}
