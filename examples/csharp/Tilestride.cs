// The Tilestride runtime for C#, on Mono and .NET. tilestride.h says what each part means.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Tilestride
{
    [Flags]
    public enum Held : uint { None = 0, Left = 1, Right = 2, Up = 4, Down = 8, Jump = 16, NoClip = 32, Dash = 64 }

    public enum Facing { Down = 1, Up, Left, Right }

    public enum SpriteKind { Scenery, Hero, Mob, Prop }

    public enum EventKind
    {
        Stepped, Took, ItemChanged, Pushed, Checkpoint, Jumped, Landed, PassedDoor, BrokenDoor, Died, EnteredLevel, Finished
    }

    public enum Status { Ok, FileError, BadFile, WrongVersion, NoSuchLevel, Misuse, OutOfMemory }

    [StructLayout(LayoutKind.Sequential)]
    public struct State
    {
        public long Tick;
        public int Level, CellX, CellY, HeroX, HeroY, ExactX, ExactY;
        public Facing Facing;
        public bool Moving, Grounded, Climbing;
        public int CameraX, CameraY, ViewWidth, ViewHeight, Background, Deaths;
        public bool Finished;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Sprite
    {
        public int AtlasX, AtlasY, Width, Height, X, Y, Alpha, Blend;
        public SpriteKind Kind;
    }

    public struct Event
    {
        public EventKind Kind;
        public string Name, Object;
        public int Level, CellX, CellY, Amount;
    }

    public sealed class TilestrideException : Exception
    {
        public readonly Status Status;

        public TilestrideException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>A game folder, and one run of it.</summary>
    public sealed class Runtime : IDisposable
    {
        public const int TicksPerSecond = 60;
        const int Interface = 1;

        /// <param name="open">Opens a file of the folder, such as "game.json". TitleContainer.OpenStream suits it.</param>
        public Runtime(Func<string, Stream> open)
        {
            var pinned = new GCHandle();
            Exception failure = null;
            Reader reader = (IntPtr context, IntPtr name, out long size) =>
            {
                size = 0;
                try
                {
                    byte[] bytes = BytesOf(open(Text(name)));
                    if (pinned.IsAllocated) pinned.Free();
                    pinned = GCHandle.Alloc(bytes, GCHandleType.Pinned);
                    size = bytes.Length;
                    return pinned.AddrOfPinnedObject();
                }
                catch (Exception exception) // None may cross into C.
                {
                    failure = exception;
                    return IntPtr.Zero;
                }
            };
            Status status = tilestrideOpenWith(Interface, reader, IntPtr.Zero, out game);
            if (pinned.IsAllocated) pinned.Free();
            if (failure != null) throw new TilestrideException(status, failure.Message);
            Check(status);
        }

        public Runtime(string folder) : this(name => File.OpenRead(Path.Combine(folder, name))) { }

        public void Dispose() { game.Dispose(); }

        /// <summary>The PNG that all sprites come from, named from the folder.</summary>
        public string Atlas { get { return Text(tilestrideAtlas(game)); } }
        public int LevelCount { get { return tilestrideLevelCount(game); } }
        public string LevelName(int level) { return Text(tilestrideLevelName(game, level)); }
        public string LevelFile(int level) { return Text(tilestrideLevelFile(game, level)); }
        public string Words { get { return Text(tilestrideWords(game)); } }

        public State State
        {
            get
            {
                State state;
                Check(tilestrideState(game, out state));
                return state;
            }
        }

        public IEnumerable<KeyValuePair<string, int>> Carried()
        {
            for (int item = 0; item < tilestrideItemCount(game); ++item)
                if (tilestrideCarried(game, item) > 0)
                    yield return new KeyValuePair<string, int>(Text(tilestrideItemName(game, item)), tilestrideCarried(game, item));
        }

        public void Start(string level = "", int cellX = -1, int cellY = -1, bool withMobs = true)
        {
            Check(tilestrideStart(game, Encoding.UTF8.GetBytes(level + "\0"), cellX, cellY, withMobs ? 1 : 0));
        }

        /// <summary>Plays a sixtieth of a second, and gives what happened. The list is used again in the next tick.</summary>
        public List<Event> Tick(Held buttons)
        {
            Check(tilestrideTick(game, buttons));
            IntPtr first;
            int count;
            Check(tilestrideEvents(game, out first, out count));
            events.Clear();
            for (int index = 0; index < count; ++index)
            {
                var raw = Marshal.PtrToStructure<RawEvent>(first + index * Marshal.SizeOf<RawEvent>());
                events.Add(new Event
                {
                    Kind = raw.Kind, Name = Text(raw.Name), Object = Text(raw.Object),
                    Level = raw.Level, CellX = raw.CellX, CellY = raw.CellY, Amount = raw.Amount
                });
            }
            return events;
        }

        /// <summary>What to draw, first to last. The list is used again, so that drawing leaves no garbage.</summary>
        public List<Sprite> Sprites()
        {
            const int Fields = 9;
            IntPtr first;
            int count;
            Check(tilestrideSprites(game, out first, out count));
            if (numbers.Length < count * Fields) numbers = new int[2 * count * Fields];
            if (count > 0) Marshal.Copy(first, numbers, 0, count * Fields);
            sprites.Clear();
            for (int at = 0; at < count * Fields; at += Fields)
                sprites.Add(new Sprite
                {
                    AtlasX = numbers[at], AtlasY = numbers[at + 1], Width = numbers[at + 2], Height = numbers[at + 3],
                    X = numbers[at + 4], Y = numbers[at + 5], Alpha = numbers[at + 6], Blend = numbers[at + 7],
                    Kind = (SpriteKind)numbers[at + 8]
                });
            return sprites;
        }

        /// <summary>Starts afresh where the replay does, and closes the stream.</summary>
        public void ReadReplay(Stream replay)
        {
            byte[] bytes = BytesOf(replay);
            Check(tilestrideParseReplay(game, bytes, bytes.Length));
        }

        /// <summary>Those of the replay's next tick, or null once it is over.</summary>
        public Held? ReplayButtons
        {
            get
            {
                int buttons = tilestrideReplayButtons(game);
                return buttons < 0 ? (Held?)null : (Held)buttons;
            }
        }

        public string ReplayText()
        {
            IntPtr text;
            Check(tilestrideReplayText(game, out text));
            return Text(text);
        }

        static void Check(Status status)
        {
            if (status != Status.Ok) throw new TilestrideException(status, Text(tilestrideError()));
        }

        static string Text(IntPtr text) { return Marshal.PtrToStringUTF8(text); }

        static byte[] BytesOf(Stream stream)
        {
            using (stream)
            using (var memory = new MemoryStream())
            {
                stream.CopyTo(memory);
                return memory.ToArray();
            }
        }

        readonly Handle game;
        readonly List<Event> events = new List<Event>();
        readonly List<Sprite> sprites = new List<Sprite>();
        int[] numbers = new int[0];

        sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid { get { return handle == IntPtr.Zero; } }

            protected override bool ReleaseHandle()
            {
                tilestrideClose(handle);
                return true;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        struct RawEvent
        {
            public IntPtr Name, Object;
            public EventKind Kind;
            public int Level, CellX, CellY, Amount;
        }

        const string Library = "tilestride-runtime";
        const CallingConvention C = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(C)] delegate IntPtr Reader(IntPtr context, IntPtr name, out long size);

        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideError();
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideOpenWith(int version, Reader reader, IntPtr context, out Handle game);
        [DllImport(Library, CallingConvention = C)] static extern void tilestrideClose(IntPtr game);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideAtlas(Handle game);
        [DllImport(Library, CallingConvention = C)] static extern int tilestrideLevelCount(Handle game);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideLevelName(Handle game, int level);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideLevelFile(Handle game, int level);
        [DllImport(Library, CallingConvention = C)] static extern int tilestrideItemCount(Handle game);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideItemName(Handle game, int item);
        [DllImport(Library, CallingConvention = C)] static extern int tilestrideCarried(Handle game, int item);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideStart(Handle game, byte[] level, int cellX, int cellY, int withMobs);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideTick(Handle game, Held buttons);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideState(Handle game, out State state);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideEvents(Handle game, out IntPtr events, out int count);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideSprites(Handle game, out IntPtr sprites, out int count);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr tilestrideWords(Handle game);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideParseReplay(Handle game, byte[] bytes, long size);
        [DllImport(Library, CallingConvention = C)] static extern int tilestrideReplayButtons(Handle game);
        [DllImport(Library, CallingConvention = C)] static extern Status tilestrideReplayText(Handle game, out IntPtr text);
    }
}
