// @ts-check
/// <reference path="tilestride.d.ts" />

// A team's own rules. What they report shows in Problems, and in `tilestride check`.

const safeDistance = 4;
const longestSpeech = 120;

/**
 * @param {Level} level
 * @returns {Cell[]} Where a mob that hurts begins, be it painted or placed.
 */
function mobCells(level) {
    const cells = level.objects.filter((object) => object.role === "mob").map((object) => object.cell);
    for (const layer of level.layers)
        if (layer.kind === "tiles")
            for (const tile of layer.tiles.filter((each) => each.role === "mob"))
                layer.find(tile).forEach((cell) => cells.push(cell));
    return cells;
}

tilestride.addCheck({
    code: "ambush",
    run(report) {
        for (const level of project.levels) {
            const [startX, startY] = level.playStart;
            for (const cell of mobCells(level))
                if (Math.hypot(cell[0] - startX, cell[1] - startY) < safeDistance)
                    report({ level, cell }, `this mob is within ${safeDistance} cells of the start`, "error");
        }
    },
});

tilestride.addCheck({
    code: "long-speech",
    run(report) {
        for (const level of project.levels)
            for (const object of level.objects)
                if (object.says.length > longestSpeech)
                    report(object, `it says ${object.says.length} letters, and the game's box holds ${longestSpeech}`);
    },
});
