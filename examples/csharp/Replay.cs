// Plays a replay with no window, as a game's own tests would:  mono Replay.exe FOLDER REPLAY
using System;
using System.IO;
using Tilestride;

static class Replay
{
    static int Main(string[] arguments)
    {
        if (arguments.Length != 2)
        {
            Console.Error.WriteLine("Usage: Replay.exe FOLDER REPLAY");
            return 2;
        }
        try
        {
            using (var game = new Runtime(arguments[0]))
                Play(game, arguments[1]);
            return 0;
        }
        catch (Exception error) when (error is TilestrideException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    static void Play(Runtime game, string replay)
    {
        game.ReadReplay(File.OpenRead(replay));
        while (game.ReplayButtons.HasValue)
        {
            foreach (Event happened in game.Tick(game.ReplayButtons.Value))
            {
                if (happened.Kind == EventKind.ItemChanged)
                    Console.WriteLine("{0:+0;-0} {1}", happened.Amount, happened.Name);
                else if (happened.Kind == EventKind.EnteredLevel)
                    Console.WriteLine("entered {0}", happened.Name);
            }
        }
        State state = game.State;
        Sprite hero = game.Sprites().Find(sprite => sprite.Kind == SpriteKind.Hero);
        Console.WriteLine("the hero is drawn {0}x{1} at {2},{3}", hero.Width, hero.Height, hero.X, hero.Y);
        Console.WriteLine("{0} in {1} at {2},{3}, camera {4},{5}, {6} ticks, {7} deaths", state.Finished ? "finished" : "stopped",
            game.LevelName(state.Level), state.CellX, state.CellY, state.CameraX, state.CameraY, state.Tick, state.Deaths);
        foreach (var item in game.Carried())
            Console.WriteLine("carries {0} {1}", item.Value, item.Key);
    }
}
