// The levels that engines are tried on, and the comparison of what they draw with `tilestride render`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";

export const [program, root, ...moreProjects] = process.argv.slice(2);
/** Engines draw over this colour. */
export const backdrop = [255, 0, 255];
/** The second is in the middle of most animations. */
export const times = [0, 710];

export const sample = (name) => path.join(root, "sample_maps", `${name}.tilestride`);
export const tilestride = (...args) => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

/** Exports each project into a folder of its own, and gives its levels. */
export function exportLevels(folder, suffix, ...options) {
  const projects = moreProjects.length ? moreProjects : ["world", "cliffs", "courtyard", "isles"].map(sample).concat(path.join(root, "tests/formats/version_11/yard.tilestride"));
  return projects.flatMap((project, position) => {
    const own = path.join(folder, `project${position}`);
    tilestride("export", project, "--all", "-o", own, ...options);
    return JSON.parse(tilestride("info", project, "--json")).levels.map(({ name }) => ({ project, name, folder: own, file: `${name}.${suffix}` }));
  });
}

export function rendered(level, time) {
  const file = path.join(level.folder, `${level.name}.${time}.expected`);
  tilestride("render", level.project, "--level", level.name, "--time", String(time), "-o", `${file}.png`);
  fs.renameSync(`${file}.png`, file); // An engine would take it for one of the game's images.
  return PNG.sync.read(fs.readFileSync(file));
}

/** How many pixels differ by more than rounding does. */
export function wrongPixels(bytes, expected) {
  const drawn = PNG.sync.read(bytes);
  if (drawn.width !== expected.width || drawn.height !== expected.height) return expected.width * expected.height;
  let wrong = 0;
  for (let at = 0; at < drawn.data.length; at += 4) {
    const alpha = expected.data[at + 3] / 255;
    const differs = (under, part) => Math.abs(drawn.data[at + part] - (expected.data[at + part] * alpha + under * (1 - alpha))) > 4;
    if (backdrop.some(differs)) ++wrong;
  }
  return wrong;
}

export function baked({ project, name }) {
  tilestride("export", project, "--level", name, "--format", "baked", "-o", "maps/baked.json");
  return JSON.parse(fs.readFileSync("maps/baked.json"));
}

/** How many cells block in an engine and not in a baked level, or the other way round. Those with shapes are left out. */
export function wrongCells(solid, level) {
  const shaped = new Set((level.shapes ?? []).map(({ cell }) => cell[1] * level.width + cell[0]));
  return level.solid.filter((blocks, cell) => !shaped.has(cell) && blocks !== solid[cell]).length;
}

export const doorOfInn = () => baked({ project: sample("world"), name: "Town" }).exits.find(({ level }) => level === "Inn").cell;

export function report(what, holds, detail = "") {
  console.log(`${holds ? "ok  " : "FAIL"} ${what} ${detail}`.trimEnd());
  if (!holds) process.exitCode = 1;
}
