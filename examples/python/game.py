"""A whole game on the Tilestride runtime, with pygame.

    python3 game.py FOLDER              plays from the start
    python3 game.py FOLDER LEVEL X Y    plays from a cell
    python3 game.py FOLDER REPLAY       winds through a replay

Arrows move, Space jumps, Shift dashes, F2 saves the run as run.replay, and Esc quits.
"""

import sys

import pygame
from tilestride import TICKS_PER_SECOND, Button, Error, EventKind, Game

KEYS = {
    pygame.K_LEFT: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_UP: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_SPACE: Button.JUMP,
    pygame.K_LSHIFT: Button.DASH,
}


def tick(game: Game, buttons: int) -> None:
    for event in game.tick(buttons):  # This is where a game plays its sounds.
        if event.kind == EventKind.ITEM_CHANGED:
            print(f"{event.amount:+d} {event.name}", flush=True)
        elif event.kind == EventKind.ENTERED_LEVEL:
            print(f"entered {event.name}", flush=True)


def draw(game: Game, atlas: pygame.surface.Surface, font: pygame.font.Font) -> None:
    state = game.state()
    screen = pygame.display.get_surface()
    if screen.get_size() != (state.view_width, state.view_height):
        screen = pygame.display.set_mode((state.view_width, state.view_height))
    screen.fill(f"#{state.background:06x}")
    for sprite in game.sprites():
        atlas.set_alpha(sprite.alpha)
        screen.blit(atlas, (sprite.x, sprite.y), (sprite.atlas_x, sprite.atlas_y, sprite.width, sprite.height))
    carried = "   ".join(f"{name} x{count}" for name, count in game.carried().items())
    for text, y in (carried, 8), ("The end" if state.finished else game.words(), state.view_height - 28):
        if text:
            screen.blit(font.render(text, True, "white", "black"), (8, y))
    pygame.display.flip()


def goes_on(game: Game) -> bool:
    for event in pygame.event.get():
        if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
            return False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F2:
            game.write_replay("run.replay")
    return True


def print_end(game: Game) -> None:
    state = game.state()
    print(
        f"{'finished' if state.finished else 'stopped'} in {game.level_names[state.level]}",
        f"at {state.cell_x},{state.cell_y}, camera {state.camera_x},{state.camera_y},",
        f"{state.tick} ticks, {state.deaths} deaths",
    )
    for name, count in game.carried().items():
        print(f"carries {count} {name}")


def main(folder: str, *rest: str) -> None:
    game = Game(folder)
    replays = len(rest) == 1
    if replays:
        game.read_replay(rest[0])
    elif rest:
        game.start(rest[0], (int(rest[1]), int(rest[2])))

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((game.state().view_width, game.state().view_height))
    pygame.display.set_caption("Tilestride")
    atlas = pygame.image.load(game.atlas).convert_alpha()
    font = pygame.font.Font(None, 28)
    clock = pygame.time.Clock()
    owed = 0.0  # The game ticks sixty times a second, however often the screen is drawn.
    while goes_on(game) and not (replays and game.replay_buttons() is None):
        owed = 60 if replays else min(owed + clock.tick(TICKS_PER_SECOND) * TICKS_PER_SECOND / 1000, 10)
        held = sum(button for key, button in KEYS.items() if pygame.key.get_pressed()[key])
        while owed >= 1 and (buttons := game.replay_buttons() if replays else held) is not None:
            tick(game, buttons)
            owed -= 1
        draw(game, atlas, font)
    print_end(game)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3, 5):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except Error as error:
        sys.exit(str(error))
