// @ts-check
/// <reference path="tilestride.d.ts" />

// Adds a level with a cave, a key and a locked goal. It keeps only a cave that is proved to be finishable.

/**
 * Noise, smoothed until it forms caves.
 * @param {number} width
 * @param {number} height
 * @param {number} rockShare
 * @param {() => number} random
 * @returns {Uint8Array} 1 for rock and 0 for floor, row by row.
 */
function growCave(width, height, rockShare, random) {
    let cells = new Uint8Array(width * height).map(() => (random() < rockShare ? 1 : 0));
    for (let round = 0; round < 4; ++round) {
        const before = cells;
        cells = before.map((_, index) => {
            const x = index % width;
            const y = (index - x) / width;
            if (x === 0 || y === 0 || x === width - 1 || y === height - 1)
                return 1;
            let rocks = 0;
            for (let down = -1; down <= 1; ++down)
                for (let across = -1; across <= 1; ++across)
                    rocks += before[index + down * width + across];
            return rocks >= 5 ? 1 : 0;
        });
    }
    return cells;
}

/**
 * A level with tiles of its own, which are plain colours until an artist gives them sprites.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 */
function addBareLevel(name, width, height) {
    const level = project.addLevel({ name, width, height, movement: "walk" });
    const inherited = level.layers;
    const ground = level.addLayer("cave");
    const things = level.addLayer("finds");
    inherited.reverse().forEach((layer) => layer.remove());
    ground.addTile({ name: "Floor", color: "#b9a37e" });
    ground.addTile({ name: "Rock", color: "#463f52", passage: "blocked" });
    things.addTile({ name: "Cave key", color: "#ffd23f", gives: { "cave key": 1 } });
    things.addTile({ name: "Hoard", color: "#e8505b", role: "goal", needs: { "cave key": 1 } });
    return { level, ground, things };
}

tilestride.addCommand({
    title: "Generate a Cave",
    form: [
        { name: "name", label: "Level", value: "Cave" },
        { name: "width", label: "Width", value: 48, least: 12, most: 256 },
        { name: "height", label: "Height", value: 32, least: 12, most: 256 },
        { name: "rock", label: "Rock, in percent", value: 48, least: 0, most: 70 },
        { name: "seconds", label: "Shortest run, in seconds", value: 12, least: 0, most: 600 },
        { name: "seed", label: "Seed", value: 1 },
    ],
    run({ name, width, height, rock, seconds, seed }) {
        const random = tilestride.random(seed);
        const { level, ground, things } = addBareLevel(name, width, height);
        const mostTries = 200;
        for (let tries = 1; tries <= mostTries; ++tries) {
            tilestride.progress(tries, mostTries);
            // Whatever an attempt does is taken back unless it gives something true.
            const route = project.attempt(() => {
                ground.setCells(growCave(width, height, rock / 100, random), ["Floor", "Rock"]);
                const floor = ground.find("Floor");
                if (floor.length < 3)
                    return null;
                const pick = () => floor.splice(Math.floor(random() * floor.length), 1)[0];
                level.start = pick();
                things.set(...pick(), "Cave key");
                things.set(...pick(), "Hoard");
                const verdict = level.verdict();
                const run = verdict.finishable && verdict.softLocks === 0 ? level.route() : null;
                return run && run.seconds >= seconds ? run : null;
            });
            if (route) {
                project.selection.level = level;
                print(`${level.name} can be finished in ${route.seconds.toFixed(1)} s. Caves tried: ${tries}.`);
                return;
            }
        }
        throw new Error(`none of ${mostTries} caves could be finished in a run that long; try less rock or a shorter run`);
    },
});
