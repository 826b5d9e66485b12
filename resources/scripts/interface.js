// What a script sees. Everything here goes through `host`, which no script is given.
// examples/scripts/tilestride.d.ts declares the same, and a test holds the two together.
(function (global, host) {
    "use strict";

    // ---- Calls to the editor

    const handleKey = Symbol("handle");
    const partKinds = {}; // The classes, by the words of a handle.
    const layerKinds = {};
    // This engine searches a Map from end to end, so these are plain objects.
    const parts = Object.create(null); // By their handles, so that one part is always one object.
    let remembered; // What has been read since the last change.
    let lists; // Those that have been read since something was last added or removed.

    function packed(value) {
        if (typeof value === "number" && !isFinite(value))
            throw new TypeError(value + " is not a number that a level can hold");
        if (typeof value === "function" || typeof value === "symbol")
            throw new TypeError("a " + typeof value + " cannot be handed to the editor");
        if (value === null || typeof value !== "object")
            return value === undefined ? null : value;
        if (value[handleKey])
            return { "@": value[handleKey] };
        if (Array.isArray(value) || ArrayBuffer.isView(value))
            return Array.from(value, packed);
        const members = Object.create(null);
        for (const key of Object.keys(value))
            if (value[key] !== undefined)
                members[key] = packed(value[key]);
        return members;
    }

    function unpacked(value) {
        if (value === null || typeof value !== "object")
            return value;
        if (typeof value["@"] === "string" && /^(level|layer|tile|object|door|type)\//.test(value["@"]))
            return partOf(value["@"]);
        for (const key of Object.keys(value))
            value[key] = unpacked(value[key]);
        return value;
    }

    function partOf(handle) {
        if (!parts[handle]) {
            const words = handle.split("/");
            const kind = words[0] === "layer" ? layerKinds[words[5]] || Layer : partKinds[words[0]];
            parts[handle] = Object.defineProperty(Object.create(kind.prototype), handleKey, { value: handle });
        }
        return parts[handle];
    }

    const ask = (name, ...values) => unpacked(JSON.parse(host.call(name, JSON.stringify(packed(values))))[1]);

    // The engine takes an empty QByteArray for a buffer that may not be read.
    const takeBytes = () => host.hasBytes() ? host.takeBytes() : new ArrayBuffer(0);

    function forget(alsoLists) {
        remembered = Object.create(null);
        if (alsoLists)
            lists = Object.create(null);
    }

    function change(name, ...values) {
        const isOfOnePart = ["change", "setProperty", "removeProperty"].includes(name) && !(values[0] instanceof Level);
        forget(!isOfOnePart);
        return ask(name, ...values);
    }

    function cached(cache, name, part) {
        const key = name + (part ? part[handleKey] : "");
        return cache[key] || (cache[key] = ask(name, part));
    }

    const recall = (name, part) => cached(remembered, name, part);
    const listOf = (name, part) => cached(lists, name, part).slice();

    const isPlain = (value) => value !== null && typeof value === "object" && !value[handleKey];

    function copyOf(value) {
        if (!isPlain(value))
            return value;
        const copy = Array.isArray(value) ? [] : {};
        for (const key of Array.isArray(value) ? value.keys() : Object.keys(value))
            copy[key] = copyOf(value[key]);
        return copy;
    }

    // A copy that writes itself back, so that `tile.gives.key = 1` does what it says.
    function live(value, written) {
        return !isPlain(value) ? value : new Proxy(value, {
            get(target, key) {
                if (key === "toJSON")
                    return () => target;
                if (typeof target[key] !== "function" || key === "constructor")
                    return live(target[key], written);
                // This engine's methods of lists do not all go through a proxy.
                return (...values) => {
                    const before = JSON.stringify(packed(target));
                    const result = target[key](...values);
                    if (JSON.stringify(packed(target)) !== before)
                        written();
                    return result;
                };
            },
            set(target, key, item) {
                target[key] = item;
                written();
                return true;
            },
            deleteProperty(target, key) {
                delete target[key];
                written();
                return true;
            },
        });
    }

    function liveCopy(value, write) {
        const copy = copyOf(value);
        return live(copy, () => write(copy));
    }

    function whole(number, what) {
        if ((number | 0) !== number)
            throw new TypeError(what + " must be a whole number, not " + shown(number, 1));
        return number;
    }

    // ---- Members

    // Outside strict mode, JavaScript would take a misspelt member without a word.
    const refusesStrangers = new Proxy({}, {
        set(target, key) {
            throw new TypeError("there is no member “" + String(key) + "” to set");
        },
        get(target, key) {
            // Asking for a member of another kind, such as a layer's `objects`, is how a script tells the kinds apart.
            const kinds = Object.values(layerKinds).concat(Object.values(partKinds));
            if (typeof key === "symbol" || key in target || kinds.some((kind) => key in kind.prototype))
                return target[key];
            throw new TypeError("there is no member “" + key + "”");
        },
    });

    function refuseChange(key) {
        return () => {
            throw new TypeError("“" + key + "” can only be read");
        };
    }

    function addReaders(kind, readers) {
        for (const key of Object.keys(readers))
            Object.defineProperty(kind.prototype, key, {
                get() { return readers[key](this); },
                set: refuseChange(key),
            });
    }

    function addFixedMembers(kind, keys) {
        for (const key of keys)
            addReaders(kind, { [key]: (part) => recall("members", part)[key] });
    }

    // `defaults` has what each member is when the editor leaves it out.
    function addMembers(kind, ...tables) {
        for (const defaults of tables)
            for (const key of Object.keys(defaults))
                Object.defineProperty(kind.prototype, key, {
                    get() {
                        const value = recall("members", this)[key];
                        return liveCopy(value === undefined ? defaults[key] : value, (copy) => { this[key] = copy; });
                    },
                    set(value) {
                        if (value === undefined)
                            throw new TypeError("“" + key + "” cannot be undefined; null gives it its default");
                        change("change", this, { [key]: value });
                    },
                });
    }

    // For what was just made: its properties are set one by one, and all else has been.
    function withProperties(part, members) {
        for (const name of Object.keys(members && members.properties || {}))
            part.setProperty(name, members.properties[name]);
        return part;
    }

    function without(members, ...keys) {
        if (!isPlain(members))
            throw new TypeError("the settings must be an object in braces, not " + shown(members, 1));
        const rest = Object.assign({}, members);
        for (const key of keys)
            delete rest[key];
        return rest;
    }

    function assignAll(part, members) {
        for (const key of Object.keys(without(members, "properties")))
            part[key] = members[key];
        return withProperties(part, members);
    }

    class Part {
        remove() { change("remove", this); }
        toJSON() {
            const members = copyOf(recall("members", this));
            for (const key of Object.keys(members))
                members[key] = members[key] instanceof Part ? members[key].name : members[key];
            return members;
        }
        toString() {
            const members = recall("members", this);
            const name = members.name || members.type || (this instanceof Door ? members.exit.level : "");
            const kind = this[handleKey].split("/")[0] + (this instanceof Door ? " to" : "");
            return kind + (name ? " “" + name + "”" : "") + (members.cell ? " at (" + members.cell.join(", ") + ")" : "");
        }
    }

    class PartWithProperties extends Part {
        get properties() {
            const owner = this;
            const values = Object.create(null);
            for (const [name, value] of recall("properties", owner))
                values[name] = value;
            return new Proxy(values, {
                get: (target, name) => name === "toJSON" && !(name in target) ? () => target
                    : liveCopy(target[name], (copy) => owner.setProperty(name, copy)),
                set(target, name, value) {
                    owner.setProperty(name, value);
                    target[name] = value;
                    return true;
                },
                deleteProperty(target, name) {
                    change("removeProperty", owner, name);
                    return delete target[name];
                },
            });
        }
        set properties(values) {
            const wanted = without(values);
            for (const name of Object.keys(this.properties))
                if (!Object.keys(wanted).includes(name))
                    change("removeProperty", this, name);
            withProperties(this, { properties: wanted });
        }
        setProperty(name, value, settings) {
            if (value === undefined)
                throw new TypeError("the property “" + name + "” cannot be undefined; delete it instead");
            change("setProperty", this, name, value, settings);
        }
    }

    const mechanics = {
        gives: {}, needs: {}, spends: false, toggles: "", oneWay: null, slides: false, carries: null, block: false, plate: "",
        says: "", solid: false, slope: null, collision: [], launches: 0, crumbles: 0, moves: 0, span: 0,
    };
    const figure = {
        shape: "rectangle", size: [0, 0], anchor: [0, 0], rotation: 0, points: [], sprite: null, flips: 0, visible: true,
        role: null, opacity: 1, text: null, keepsAspect: false, ground: 0, solidParts: [],
    };

    // ---- The model

    class Tile extends PartWithProperties {}
    addMembers(Tile, mechanics, {
        name: "", color: null, symbol: null, number: null, looks: null, passage: null, role: null, exit: null, poses: {},
        tags: [], favourite: false,
    });

    class MapObject extends PartWithProperties {}
    addMembers(MapObject, mechanics, figure, { name: "", type: "", position: null, cell: null });
    addFixedMembers(MapObject, ["level", "layer"]);

    class ObjectType extends PartWithProperties {}
    addMembers(ObjectType, mechanics, figure, { color: null, duty: null, dutyField: "" });
    addFixedMembers(ObjectType, ["name"]);

    class Door extends Part {}
    addMembers(Door, mechanics, { area: null, cell: null, exit: null });
    addFixedMembers(Door, ["level"]);

    const addObject = (owner, members) => withProperties(change("addObject", owner, without(members, "properties")), members);

    class Layer extends PartWithProperties {}
    addMembers(Layer, {
        name: "", visible: true, locked: false, aboveHero: false, byDepth: false, opacity: 1, offset: [0, 0], solid: false,
        tint: null, parallax: [1, 1], blend: "normal",
    });
    addFixedMembers(Layer, ["level"]);
    addReaders(Layer, { kind: (layer) => layer[handleKey].split("/")[5] });

    class GroupLayer extends Layer {}
    addReaders(GroupLayer, { layers: (group) => listOf("layers", group) });

    class ObjectLayer extends Layer {
        addObject(members) { return addObject(this, members); }
    }
    addReaders(ObjectLayer, { objects: (layer) => listOf("objects", layer) });

    function named(tile) {
        if (tile === undefined)
            throw new TypeError("the tile is undefined; give its name, or null for an empty cell");
        return tile;
    }

    class TileLayer extends Layer {
        get(x, y) { return host.get(this[handleKey], whole(x, "x"), whole(y, "y")); }
        set(x, y, tile, flips) {
            if (named(tile) === null)
                return host.erase(this[handleKey], whole(x, "x"), whole(y, "y"));
            if (typeof tile !== "string" && !(tile instanceof Tile))
                throw new TypeError("the tile must be a name, a tile or null, not " + shown(tile, 1));
            const name = typeof tile === "string" ? tile : "\0" + tile[handleKey];
            host.set(this[handleKey], whole(x, "x"), whole(y, "y"), name, flips === undefined ? "" : String(flips));
        }
        tileAt(x, y) { return ask("tileAt", this, [x, y]); }
        flipsAt(x, y) { return ask("flipsAt", this, [x, y]); }
        fill(tile, area) { ask("fill", this, named(tile), area); }
        replace(from, to) { return ask("replace", this, named(from), named(to)); }
        paintTerrain(terrain, area) { return ask("paintTerrain", this, terrain, area); }
        find(tile) {
            ask("find", this, named(tile));
            const numbers = new Int32Array(takeBytes());
            return Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]);
        }
        getCells(area) {
            ask("cells", this, area);
            return new Int32Array(takeBytes());
        }
        setCells(numbers, tiles, area) {
            if (!Array.isArray(numbers) && !ArrayBuffer.isView(numbers))
                throw new TypeError("the cells must be a list of numbers, not " + shown(numbers, 1));
            if (tiles !== undefined && tiles !== null && !Array.isArray(tiles))
                throw new TypeError("the tiles must be a list, not " + shown(tiles, 1));
            const isBytes = numbers instanceof Uint8Array;
            const typed = isBytes || numbers instanceof Int32Array ? numbers
                : new Int32Array(Array.from(numbers, (number) => whole(number, "each cell")));
            host.giveBytes(bufferOf(typed));
            ask("setCells", this, tiles && tiles.map(named), area, isBytes);
        }
        getRows(area) {
            const [, , width, height] = ask("cells", this, area);
            const numbers = new Int32Array(takeBytes());
            const names = this.tiles.map((tile) => tile.name);
            return Array.from({ length: height }, (_, y) =>
                Array.from(numbers.subarray(y * width, (y + 1) * width), (number) => number < 0 ? null : names[number]));
        }
        setRows(rows, x = 0, y = 0) {
            const width = rows.length > 0 ? rows[0].length : 0;
            const numbers = new Int32Array(width * rows.length);
            const positions = Object.create(null);
            const tiles = [];
            rows.forEach((row, down) => {
                if (!Array.isArray(row) || row.length !== width)
                    throw new TypeError("row " + down + " must be a list of " + width + " tiles");
                for (let across = 0; across < width; ++across) {
                    const tile = named(row[across]);
                    const key = tile === null ? "\0" : tile[handleKey] || tile;
                    if (positions[key] === undefined)
                        positions[key] = tiles.push(tile) - 1;
                    numbers[down * width + across] = positions[key];
                }
            });
            this.setCells(numbers, tiles, [x, y, width, rows.length]);
        }
        tile(name) { return ask("tileNamed", this, name); }
        addTile(members) { return withProperties(change("addTile", this, without(members, "properties")), members); }
    }
    addMembers(TileLayer, { seed: 0 });
    addFixedMembers(TileLayer, ["width", "height"]);
    addReaders(TileLayer, { tiles: (layer) => listOf("tiles", layer) });

    function bufferOf(view) {
        return view.byteLength === view.buffer.byteLength ? view.buffer
            : view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength);
    }

    const byName = (list, name) => list.find((part) => part.name === name)
        || list.find((part) => part.name.toLowerCase() === String(name).toLowerCase()) || null;

    class Level extends PartWithProperties {
        layer(name) { return byName(this.layers, name); }
        addLayer(name, members = {}) {
            const rest = without(members, "kind", "tilesOf");
            return assignAll(change("addLayer", this, name, members.kind || "tiles", members.tilesOf), rest);
        }
        addObject(members) { return addObject(this, members); }
        addDoor(members) { return change("addDoor", this, members); }
        placePrefab(name, x, y) { change("placePrefab", this, name, [x, y]); }
        resize(width, height, left = 0, top = 0) { change("resize", this, [left, top, width, height]); }
        shift(across, down, wraps = false) { change("shift", this, [across, down], Boolean(wraps)); }
        duplicate(name) { return change("duplicate", this, name); }
        passageAt(x, y) { return ask("passageAt", this, [x, y]); }
        neighbours(x, y) { return ask("neighbours", this, [x, y]); }
        verdict() { return ask("verdict", this); }
        route(to, from) { return ask("route", this, to, from); }
    }
    addMembers(Level, {
        name: "", folder: "", template: false, tileSize: null, viewport: null, start: null, movement: "walk", lattice: null,
        camera: "follow", tuning: {}, abilities: {}, background: null, drawOrder: "right-down", finish: {}, place: null,
        parallaxOrigin: null, grows: false, random: { mode: "hash", seed: 0 },
    });
    addFixedMembers(Level, ["width", "height"]);
    addReaders(Level, {
        layers: (level) => listOf("layers", level),
        objects: (level) => listOf("objects", level),
        doors: (level) => listOf("doors", level),
        playStart: (level) => ask("playStart", level),
    });

    class Selection {
        contains(x, y) { return ask("isSelected", [x, y]); }
        toJSON() { return copyOf(recall("selection")); }
    }
    for (const key of ["level", "layer", "areas", "objects"])
        Object.defineProperty(Selection.prototype, key, {
            get() { return liveCopy(recall("selection")[key], (copy) => { this[key] = copy; }); },
            set(value) { change("select", key, value); },
        });
    addReaders(Selection, { bounds: () => copyOf(recall("selection").bounds) });
    const selection = new Selection();

    class Project {
        get startLevel() { return recall("startLevel"); }
        set startLevel(level) { change("setStartLevel", level); }
        level(name) { return ask("levelNamed", name); }
        type(name) { return byName(this.types, name); }
        addLevel(members = {}) {
            const first = ["name", "width", "height", "like", "movement"];
            const rest = without(members, ...first);
            return assignAll(change("addLevel", without(members, ...Object.keys(rest))), rest);
        }
        addType(members) {
            const rest = without(members, "name");
            return assignAll(change("addType", members.name), rest);
        }
        verdict() { return ask("verdict", null); }
        attempt(work) {
            let outcome;
            ask("beginAttempt");
            try {
                return outcome = work();
            } finally {
                change("endAttempt", Boolean(outcome));
            }
        }
        toJSON() { return { levels: this.levels, startLevel: this.startLevel }; }
    }
    addReaders(Project, {
        levels: () => listOf("levels"),
        types: () => listOf("types"),
        sprites: () => listOf("sprites"),
        prefabs: () => listOf("prefabs"),
        selection: () => selection,
    });

    Object.assign(partKinds, { level: Level, tile: Tile, object: MapObject, door: Door, type: ObjectType });
    Object.assign(layerKinds, { tiles: TileLayer, objects: ObjectLayer, group: GroupLayer });
    for (const kind of [Part, Selection, Project])
        Object.setPrototypeOf(kind.prototype, refusesStrangers);

    // ---- Printing

    function shown(value, depth = 0) {
        if (typeof value === "string")
            return depth === 0 ? value : JSON.stringify(value);
        if (!isPlain(value) || value instanceof Error || value instanceof RegExp || value instanceof Date)
            return typeof value === "function" ? "function " + value.name : String(value);
        if (depth > 4)
            return "…";
        const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
        if (isList)
            return "[" + Array.from(value, (item) => shown(item, depth + 1)).join(", ") + "]";
        const members = typeof value.toJSON === "function" ? value.toJSON() : value;
        return "{" + Object.keys(members).map((key) => key + ": " + shown(members[key], depth + 1)).join(", ") + "}";
    }

    const print = (...values) => host.print(values.map((value) => shown(value)).join(" "));

    // ---- What scripts add

    const added = { commands: [], checks: [], formats: [] };

    // `shape` has the type of each member, with a question mark if it may be left out.
    function add(list, what, said, shape) {
        for (const key of Object.keys(without(said)))
            if (!(key in shape))
                throw new TypeError("a " + what + " has no “" + key + "”; it has " + Object.keys(shape).join(", "));
        for (const key of Object.keys(shape)) {
            const type = shape[key].replace("?", "");
            const isLeftOut = said[key] === undefined && type !== shape[key];
            if (!isLeftOut && ((Array.isArray(said[key]) ? "list" : typeof said[key]) !== type || said[key] === ""))
                throw new TypeError("a " + what + "'s “" + key + "” must be a " + type);
        }
        const line = /script:(\d+)$/m.exec(new Error().stack);
        list.push(Object.assign({ line: line ? Number(line[1]) : 0 }, said));
    }

    function requireWord(word, what) {
        if (typeof word === "string" && !/^[a-z0-9][a-z0-9_-]*$/.test(word))
            throw new TypeError(what + " must be of small letters, digits and hyphens, not " + shown(word, 1));
    }

    const tilestride = {
        addCommand(command) {
            add(added.commands, "command", command, { title: "string", form: "list?", run: "function" });
        },
        addCheck(check) {
            requireWord(without(check).code, "a check's code");
            add(added.checks, "check", check, { code: "string", run: "function" });
        },
        addFormat(format) {
            requireWord(without(format).id, "a format's id");
            if (Boolean(format.exportLevel) === Boolean(format.read || format.write))
                throw new TypeError("a format has either “read” and “write”, or “exportLevel”");
            if (![undefined, "number", "symbol"].includes(format.keys))
                throw new TypeError("a format's “keys” must be \"number\" or \"symbol\"");
            add(added.formats, "format", format, {
                id: "string", title: "string", suffixes: "list", keys: "string?", layered: "boolean?",
                recognises: "function?", read: "function?", write: "function?", exportLevel: "function?",
            });
        },
        random(seed) {
            let state = whole(seed, "the seed");
            return () => {
                state = (state + 0x9e3779b9) | 0;
                let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
                mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
                return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
            };
        },
        progress(done, total) { host.progress(done / total || 0); },
    };

    const fileOf = (head) => ({ name: head.name, text: head.text, bytes: new Uint8Array(takeBytes()) });

    function keyOfCell(format, cell, x, y) {
        if (cell === null || (cell === -1 && format.keys !== "symbol"))
            return NaN;
        if (format.keys === "symbol" ? typeof cell === "string" && Array.from(cell).length === 1 && cell >= " "
            : Number.isInteger(cell) && Math.abs(cell) < 2 ** 31)
            return format.keys === "symbol" ? cell.codePointAt(0) : cell;
        throw new TypeError("“read” gave " + shown(cell, 1) + " at (" + x + ", " + y + "), which is no " + (format.keys || "number"));
    }

    function handOver(content) {
        if (typeof content === "string")
            return content;
        if (!(content instanceof ArrayBuffer) && !ArrayBuffer.isView(content))
            throw new TypeError("a format must give a text or bytes to write, not " + shown(content, 1));
        host.giveBytes(content instanceof ArrayBuffer ? content : bufferOf(content));
        return null;
    }

    // ---- What the editor asks for

    const entries = {
        hasAdded: () => Object.keys(added).some((key) => added[key].length > 0),
        additions: () => ({
            commands: added.commands.map((command) => without(command, "run")),
            checks: added.checks.map((check) => without(check, "run")),
            formats: added.formats.map((format) => Object.assign({}, format, {
                suffixes: format.suffixes.map((suffix) => String(suffix).replace(/^\*?\./, "").toLowerCase()),
                recognises: Boolean(format.recognises), read: Boolean(format.read), write: Boolean(format.write),
                exportLevel: Boolean(format.exportLevel),
            })),
        }),
        command(position, values) { added.commands[position].run(values); },
        check(position) {
            const findings = [];
            added.checks[position].run((where, message, severity = "warning") => {
                const level = where instanceof Level ? where : where && where.level;
                if (!(level instanceof Level) || typeof message !== "string" || !["warning", "error"].includes(severity))
                    throw new TypeError("report takes a level, an object, a door or {level, cell}, a message, and \"warning\" or \"error\"");
                const cell = where.cell ? [whole(where.cell[0], "x"), whole(where.cell[1], "y")] : null;
                findings.push({ level, cell, message, severity });
            });
            return findings;
        },
        recognises: (position, head) => Boolean(added.formats[position].recognises(fileOf(head))),
        read(position, head) {
            const format = added.formats[position];
            const map = format.read(fileOf(head));
            if (!map || !Array.isArray(map.layers) || !map.layers.every(Array.isArray) || (map.layers.length > 1 && !format.layered))
                throw new TypeError("“read” must give {layers: [rows]}, with several layers only if the format is “layered”");
            const layers = map.layers.map((rows) => rows.map((row) => Array.from(row)));
            const height = layers.reduce((most, rows) => Math.max(most, rows.length), 0);
            const width = layers.reduce((most, rows) => rows.reduce((widest, row) => Math.max(widest, row.length), most), 0);
            // The editor refuses a larger one by its size alone.
            const keys = new Float64Array(width * height * layers.length <= 2 ** 24 ? width * height * layers.length : 0).fill(NaN);
            layers.forEach((rows, layer) => rows.forEach((row, y) => row.forEach((cell, x) => {
                keys[(layer * height + y) * width + x] = keyOfCell(format, cell, x, y);
            })));
            host.giveBytes(keys.buffer);
            return { width, height, layers: layers.length, kept: map.kept };
        },
        write(position, head) {
            const format = added.formats[position];
            const keys = new Float64Array(takeBytes());
            const cellOf = (key) => isNaN(key) ? null : format.keys === "symbol" ? String.fromCodePoint(key) : key;
            const { width, height } = head;
            head.layers = Array.from({ length: keys.length / (width * height) }, (_, layer) => Array.from({ length: height }, (_, y) =>
                Array.from(keys.subarray((layer * height + y) * width, (layer * height + y + 1) * width), cellOf)));
            return handOver(format.write(head));
        },
        exportLevel: (position, level) => handOver(added.formats[position].exportLevel(level)),
    };

    Object.assign(global, {
        project: new Project(),
        tilestride: Object.freeze(tilestride),
        print,
        console: Object.freeze({ log: print, info: print, warn: print, error: print }),
    });

    return {
        begin() { forget(true); },
        prepare(name, given) {
            const run = name === "show" ? () => given === undefined ? null : shown(given, 1)
                : () => entries[name](...unpacked(JSON.parse(given)));
            Object.defineProperty(global, "(entry)", {
                configurable: true,
                value() {
                    delete global["(entry)"];
                    return JSON.stringify([packed(run())]);
                },
            });
        },
    };
})
