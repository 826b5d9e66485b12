// Has Godot 4 draw scenes and try their collision, and plays its example. It needs a display.
// Usage, in a folder that also holds the examples:  GODOT=PROGRAM node godot.mjs TILESTRIDE CHECKOUT [MAP...]
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { backdrop, baked, doorOfInn, exportLevels, rendered, report, sample, tilestride, times, wrongCells, wrongPixels } from "./pictures.mjs";

/** What Godot warns of counts as a failure. */
function godot(...args) {
  const run = spawnSync(process.env.GODOT, ["--path", "godot", "--audio-driver", "Dummy", ...args], { encoding: "utf8", timeout: 180_000 });
  const complaints = run.stderr.split("\n").filter((line) => /ERROR|WARNING/.test(line) && !line.includes("V-Sync"));
  report(`godot ${args.join(" ")}`, run.status === 0 && complaints.length === 0, complaints.slice(0, 5).join("\n"));
  return run.stdout;
}

const levels = exportLevels("godot/checked", "tscn", "--format", "godot");
tilestride("export", sample("world"), "--all", "--format", "godot", "-o", "godot/levels");
fs.copyFileSync("look.gd", "godot/look.gd");
fs.copyFileSync("walk.gd", "godot/walk.gd");
fs.writeFileSync("godot/scenes.json", JSON.stringify({ backdrop, times, scenes: levels.map(({ folder, file }) => path.relative("godot", path.join(folder, file))) }));
godot("--headless", "--import");
godot("--fixed-fps", "100", "--script", "look.gd");

for (const level of levels) {
  const scene = path.join(level.folder, level.file);
  const wrong = times.map((time) => wrongPixels(fs.readFileSync(`${scene}.${time}.drawn`), rendered(level, time)));
  report(`godot draws ${level.file}`, wrong.every((count) => count === 0), `with ${wrong.join(" and ")} wrong pixels`);

  const expected = baked(level);
  const seen = JSON.parse(fs.readFileSync(`${scene}.seen`));
  const differing = wrongCells(seen.solid, expected);
  report(`godot's physics block in ${level.file}`, differing === 0, `with ${differing} wrong cells`);
  const objects = expected.objectLayers.flatMap((layer) => layer.objects);
  const lacking = objects.filter(({ id, properties = {} }) => Object.entries(properties).some(([name, value]) =>
    typeof value !== "object" && !String(value).includes("/") && seen.objects[id]?.[name] !== value) || !seen.objects[id]);
  report(`godot has the ${objects.length} objects of ${level.file}`, lacking.length === 0, lacking.map(({ id }) => id).join());
}

const [x, y] = doorOfInn();
const { level, cell } = JSON.parse(tilestride("play", sample("world"), "--at", `${x},${y + 1}`, "--walk", "U".repeat(30)));
const walked = godot("--headless", "--fixed-fps", "60", "--script", "walk.gd", "--", "Town.tscn", String(x), String(y + 1)).trim().split("\n").at(-1);
report("a door leads on, and a wall stops the hero", walked === `${level} ${cell}`, `at ${walked}, and in Tilestride at ${level} ${cell}`);
