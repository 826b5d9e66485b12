// @ts-check
/// <reference path="tilestride.d.ts" />

// A game's own map format. With this script, such a file opens, plays and saves in place like any other.
//
//     # Lines like this one, above the rows, are kept.
//     6*1
//     1 4*0 1
//     6*1
//
// A word is a tile's number, or "count*number". A dot is an empty cell.

/**
 * @param {string} line
 * @param {number} lineNumber
 */
function cellsOfLine(line, lineNumber) {
    /** @type {(number | null)[]} */
    const cells = [];
    for (const word of line.trim().split(/\s+/)) {
        const run = /^(?:(\d{1,4})\*)?(\d+|\.)$/.exec(word);
        if (!run)
            throw new Error(`line ${lineNumber} has “${word}”, which is neither a number nor count*number`);
        for (let count = Number(run[1] || 1); count > 0; --count)
            cells.push(run[2] === "." ? null : Number(run[2]));
    }
    return cells;
}

/** @param {Key[]} cells */
function lineOfCells(cells) {
    const words = [];
    for (let first = 0, past = 0; first < cells.length; first = past) {
        while (past < cells.length && cells[past] === cells[first])
            ++past;
        words.push((past - first > 1 ? `${past - first}*` : "") + (cells[first] ?? "."));
    }
    return words.join(" ");
}

tilestride.addFormat({
    id: "rle",
    title: "Run-length rows",
    suffixes: ["rle"],
    keys: "number",
    read({ text }) {
        if (text === null)
            throw new Error("this is no text");
        const lines = text.split(/\r\n|\r|\n/);
        const first = lines.findIndex((line) => /^\s*[^#\s]/.test(line));
        if (first < 0)
            throw new Error("it has no rows");
        /** @type {(number | null)[][]} */
        const rows = [];
        lines.forEach((line, index) => {
            if (index >= first && line.trim() !== "")
                rows.push(cellsOfLine(line, index + 1));
        });
        return { layers: [rows], kept: { head: lines.slice(0, first), lineEnd: text.includes("\r\n") ? "\r\n" : "\n" } };
    },
    write({ layers, kept }) {
        const { head, lineEnd } = kept || { head: [], lineEnd: "\n" };
        return head.concat(layers[0].map(lineOfCells)).join(lineEnd) + lineEnd;
    },
});
