// Tilestride's interface for scripts. Keep this file beside them, and a code editor completes and checks what you type.
// Members are named as in a legend file, and null gives one its default. A wrong value or name is an error.

/** The open project or map. While a script is only being loaded, or reads a file, there is none. */
declare const project: Project;
declare const tilestride: Tilestride;
declare const console: Console;
/** To the console in the window, and to the terminal on the command line. */
declare function print(...values: unknown[]): void;

/** A column and a row, counted from 0 at the top left. */
type Cell = [x: number, y: number];
type Pair = [number, number];
type Area = [x: number, y: number, width: number, height: number];
/** "#rrggbb" or "#rrggbbaa" */
type Color = string;
/** Counts, by the names of items. */
type Items = Record<string, number>;
type Direction = "left" | "right" | "up" | "down" | "up-left" | "up-right" | "down-left" | "down-right";
type Passage = "blocked" | "open" | "platform" | "ladder" | "hazard";
type Role = "start" | "goal" | "pickup" | "mob" | "npc" | "patrol" | "checkpoint";
type Movement = "walk" | "step" | "platformer" | "fly";
/** A tile's name, the tile itself, or null for an empty cell. */
type Paint = string | Tile | null;
type Exit = { level: string | Level; entry?: Cell | null };
type Look = string | { chance?: number; sprite?: string; oneOf?: (string | [sprite: string, weight: number])[] };
type PropertyValue = string | number | boolean | Pair | MapObject | null;
type PropertyType = "text" | "integer" | "number" | "boolean" | "color" | "file" | "choice" | "object" | "point";
type Place = { level: Level | string; cell: Cell };
type Layer = TileLayer | ObjectLayer | GroupLayer | OtherLayer;

type Problem = { code: string; severity: "error" | "warning"; level: Level; cell: Cell | null; message: string };
type Verdict = {
    hasGoal: boolean;
    /** False without a goal, and null if the search ran out of budget. */
    finishable: boolean | null;
    softLocks: number;
    /** As `check` lists them, without the scripts' own. */
    problems: Problem[];
};
/** A run of the real movement, with each cell that the hero enters. */
type Route = { seconds: number; path: { level: Level; cell: Cell }[] };

interface Project {
    readonly levels: Level[];
    readonly types: ObjectType[];
    /** Their names, for the looks of tiles and the sprites of objects. */
    readonly sprites: string[];
    readonly prefabs: string[];
    readonly selection: Selection;
    startLevel: Level;
    level(name: string): Level | null;
    type(name: string): ObjectType | null;
    /** An empty level with the layers and tiles of `like`, by default the current one. With null, it gets a starter set. */
    addLevel(members?: Partial<Level> & { like?: Level | string | null }): Level;
    addType(members: Partial<ObjectType> & { name: string }): ObjectType;
    /** Proves the whole game. Levels that have not changed since the last time are not searched again. */
    verdict(): Verdict;
    /** Takes back all that `work` does, unless it gives something true. Gives what that gave. */
    attempt<Outcome>(work: () => Outcome): Outcome;
}

/** Where the user is working. On the command line it is the start level, or that of --level, with nothing selected. */
interface Selection {
    level: Level;
    layer: Layer;
    /** The selected cells, as rectangles that do not overlap. */
    areas: Area[];
    readonly bounds: Area | null;
    /** Those that are hidden or locked cannot be selected. */
    objects: MapObject[];
    contains(x: number, y: number): boolean;
}

interface Removable {
    remove(): void;
}

interface HasProperties {
    /** Read, set and delete them by name. A new one takes its type from its value, and an old one keeps its own. */
    properties: Record<string, any>;
    setProperty(name: string, value: PropertyValue | PropertyValue[], kind?: { type?: PropertyType; choices?: string[]; least?: number; most?: number }): void;
}

interface Level extends Removable, HasProperties {
    name: string;
    readonly width: number;
    readonly height: number;
    folder: string;
    template: boolean;
    tileSize: Pair;
    viewport: Pair;
    /** Null where a tile or an object marks it, or nothing does. */
    start: Cell | null;
    /** Where play really begins. */
    readonly playStart: Cell;
    movement: Movement;
    /** Null for squares. */
    lattice: { shape: "isometric" | "staggered" | "hexagonal"; axis?: "x" | "y"; shifted?: "odd" | "even"; side?: number } | null;
    camera: "follow" | "screens";
    /** Only the numbers that are not the usual ones. */
    tuning: Record<string, number | boolean>;
    abilities: Record<string, Record<string, number | boolean>>;
    background: Color | null;
    drawOrder: "right-down" | "right-up" | "left-down" | "left-up";
    finish: Items;
    /** Of its top left in the world, in pixels. */
    place: Pair | null;
    parallaxOrigin: Pair | null;
    grows: boolean;
    random: { mode: "hash" | "dotnet"; seed: number; origin?: Cell };
    /** All of them, bottom first, and a group before its members. */
    readonly layers: Layer[];
    readonly objects: MapObject[];
    /** Those that are placed. A tile's own is its `exit`. */
    readonly doors: Door[];
    layer(name: string): Layer | null;
    /** On top. A tile layer has no tiles yet, unless it shares those of `tilesOf`. */
    addLayer(name: string, members?: Partial<TileLayer> & { tilesOf?: TileLayer }): TileLayer;
    addLayer(name: string, members: Partial<ObjectLayer> & { kind: "objects" }): ObjectLayer;
    /** On the topmost object layer, which is made if there is none. It needs a `cell` or a `position`. */
    addObject(members: Partial<MapObject>): MapObject;
    /** It needs an `exit`, and a `cell` or an `area`. */
    addDoor(members: Partial<Door>): Door;
    /** With its middle on that cell. */
    placePrefab(name: string, x: number, y: number): void;
    /** `left` and `top` are the new corner among today's cells. With -2, there are two more columns on the left. */
    resize(width: number, height: number, left?: number, top?: number): void;
    shift(across: number, down: number, wraps?: boolean): void;
    duplicate(name?: string): Level;
    /** What all layers together make of a cell. */
    passageAt(x: number, y: number): Passage | null;
    /** Four, or six on hexagons. Those outside are left out. */
    neighbours(x: number, y: number): Cell[];
    /** As if the game began here. It lists this level's problems. */
    verdict(): Verdict;
    /** To a cell, or with none to the end of the game. Null if there is no way, and an error if that is undecided. */
    route(to?: Cell | Place | null, from?: Cell | Place | null): Route | null;
}

interface LayerSettings extends Removable, HasProperties {
    name: string;
    readonly level: Level;
    visible: boolean;
    /** It holds back the tools, and not scripts. */
    locked: boolean;
    aboveHero: boolean;
    byDepth: boolean;
    opacity: number;
    offset: Pair;
    solid: boolean;
    tint: Color | null;
    parallax: Pair;
    blend: string;
}

/** Without an area, a call is about the whole layer. Writing outside is an error, and reading there gives null. */
interface TileLayer extends LayerSettings {
    readonly kind: "tiles";
    readonly width: number;
    readonly height: number;
    seed: number;
    /** Other layers and levels may share them. */
    readonly tiles: Tile[];
    tile(name: string): Tile | null;
    addTile(members: Partial<Tile> & { name: string }): Tile;
    get(x: number, y: number): string | null;
    /** Flips are the letters h, v and d, and on hexagons s and t for turns of 60° and 120°. */
    set(x: number, y: number, tile: Paint, flips?: string): void;
    tileAt(x: number, y: number): Tile | null;
    flipsAt(x: number, y: number): string;
    fill(tile: Paint, area?: Area | null): void;
    /** Gives how many cells it changed. */
    replace(from: Paint, to: Paint): number;
    /** In reading order. */
    find(tile: Paint): Cell[];
    getRows(area?: Area | null): (string | null)[][];
    setRows(rows: Paint[][], x?: number, y?: number): void;
    /** Row by row, as positions in `tiles`, with -1 for an empty cell. */
    getCells(area?: Area | null): Int32Array;
    /** The numbers are positions in the given tiles, or else in the layer's own. Typed arrays are the fastest. */
    setCells(numbers: Uint8Array | Int32Array | number[], tiles?: Paint[] | null, area?: Area | null): void;
    /** As the terrain brush does. Gives for how many cells the set has no tile that fits. */
    paintTerrain(terrain: string, area?: Area | null): number;
}

interface ObjectLayer extends LayerSettings {
    readonly kind: "objects";
    readonly objects: MapObject[];
    addObject(members: Partial<MapObject>): MapObject;
}

interface GroupLayer extends LayerSettings {
    readonly kind: "group";
    readonly layers: Layer[];
}

interface OtherLayer extends LayerSettings {
    readonly kind: "image" | "rules";
}

/** What happens when the hero enters a cell. */
interface Mechanics {
    gives: Items;
    needs: Items;
    spends: boolean;
    toggles: string;
    oneWay: Direction | null;
    slides: boolean;
    carries: Direction | null;
    block: boolean;
    plate: string;
    says: string;
    solid: boolean;
    slope: Pair | null;
    collision: Area[];
    launches: number;
    crumbles: number;
    moves: number;
    span: number;
}

interface Tile extends Removable, HasProperties, Mechanics {
    name: string;
    color: Color | null;
    symbol: string | null;
    number: number | null;
    /** Null draws a swatch of its colour, and an empty list nothing. */
    looks: Look[] | null;
    passage: Passage | null;
    role: Role | null;
    exit: Exit | null;
    poses: { idle?: string; down?: string; up?: string; left?: string; right?: string };
    tags: string[];
    favourite: boolean;
}

interface Figure extends Removable, HasProperties, Mechanics {
    shape: "rectangle" | "point" | "ellipse" | "polygon" | "polyline" | "sprite";
    size: Pair;
    anchor: Pair;
    rotation: number;
    points: Pair[];
    sprite: string | null;
    /** They add up: 1 swaps x and y, 2 is vertical, and 4 is horizontal. */
    flips: number;
    visible: boolean;
    role: Role | null;
    opacity: number;
    text: ({ words: string } & Record<string, string | number | boolean>) | null;
    keepsAspect: boolean;
    ground: number;
    solidParts: [corner: Pair, size: Pair][];
}

/** Its role, mechanics and properties include those that it takes from its type. */
interface MapObject extends Figure {
    name: string;
    type: string;
    /** In level pixels. */
    position: Pair;
    cell: Cell;
    readonly level: Level;
    readonly layer: ObjectLayer;
}

interface ObjectType extends Figure {
    readonly name: string;
    color: Color;
    duty: "gives" | "locks" | "opens" | "leads" | "ladder" | "hazard" | "platform" | null;
    dutyField: string;
}

interface Door extends Removable, Mechanics {
    area: Area;
    /** Its top left. */
    cell: Cell;
    exit: Exit;
    readonly level: Level;
}

/** Without a `type`, it follows from `choices` or `value`. A tile or a level is given as its name. */
type Field = {
    name: string;
    label?: string;
    type?: "text" | "integer" | "number" | "boolean" | "choice" | "tile" | "level";
    value?: string | number | boolean;
    least?: number;
    most?: number;
    choices?: string[];
};
type Report = (where: Level | MapObject | Door | { level: Level; cell: Cell }, message: string, severity?: "warning" | "error") => void;
/** A number or one character, as the format's `keys` says, or null for an empty cell. */
type Key = number | string | null;
/** `text` is null for a file that is no text. */
type MapFile = { name: string; text: string | null; bytes: Uint8Array };
type Format = {
    id: string;
    title: string;
    suffixes: string[];
    keys?: "number" | "symbol";
    /** Otherwise all layers are flattened into one before `write`. */
    layered?: boolean;
    /** For a suffix that other formats have too, such as txt. */
    recognises?(file: MapFile): boolean;
    /** A row of symbols may be a string. Whatever JSON is `kept` comes back to `write`. */
    read?(file: MapFile): { layers: (Key[] | string)[][]; kept?: any };
    write?(map: { name: string; width: number; height: number; layers: Key[][][]; kept?: any }): string | Uint8Array | ArrayBuffer;
    /** Instead of those: a format that is only exported, from the whole model. */
    exportLevel?(level: Level): string | Uint8Array | ArrayBuffer;
};

/** Each use of what a script adds runs its file afresh, so no variable lasts from one use to the next. */
interface Tilestride {
    addCommand(command: { title: string; form?: Field[]; run(values: Record<string, any>): void }): void;
    /** What a check changes in the project is dropped. */
    addCheck(check: { code: string; run(report: Report): void }): void;
    addFormat(format: Format): void;
    /** Gives a function like Math.random, whose numbers are always the same for one seed. */
    random(seed: number): () => number;
    /** For the progress bar. */
    progress(done: number, total: number): void;
}

interface Console {
    log(...values: unknown[]): void;
    info(...values: unknown[]): void;
    warn(...values: unknown[]): void;
    error(...values: unknown[]): void;
}
