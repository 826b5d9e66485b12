// Has Phaser and Excalibur draw maps in headless Chromium, and plays their examples.
// Usage, in a folder that also holds the examples:  node browser.mjs TILESTRIDE CHECKOUT [MAP...]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import { backdrop, baked, doorOfInn, exportLevels, rendered, report, sample, tilestride, times, wrongCells, wrongPixels } from "./pictures.mjs";

const types = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const server = http.createServer((request, response) => {
  const file = path.join(".", path.normalize(decodeURIComponent(new URL(request.url, "http://host").pathname)));
  fs.readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200, { "content-type": types[path.extname(file)] ?? "text/plain" }).end(bytes));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--autoplay-policy=no-user-gesture-required"],
});

/** What an engine warns of counts as a failure. */
async function inPage(address, what, use) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => report(what, false, error.message));
  page.on("console", (message) => /warning|error/.test(message.type()) && !message.text().includes("GL Driver") && report(what, false, message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${address}`);
  await use(page).catch((error) => report(what, false, error.message));
  await page.close();
}

// These two run in the page, and give a picture for each time and the cells that block.

async function drawWithPhaser({ folder, file, width, height, times, backdrop }) {
  const { addLevel, loadLevel } = await import("./level.js");
  const [scene, map] = await new Promise((created) => {
    const scene = { preload() { loadLevel(this, `../${folder}`, file); }, create() { created([this, addLevel(this, file)]); } };
    new Phaser.Game({ width, height, pixelArt: true, backgroundColor: `rgb(${backdrop})`, audio: { noAudio: true }, scene });
  });
  scene.children.list.forEach((each) => each.setDepth(0).setScrollFactor(1)); // `render` has no hero and no camera.
  if (map.orientation === Phaser.Tilemaps.Orientation.ISOMETRIC) scene.cameras.main.scrollX = ((1 - map.height) * map.tileWidth) / 2;
  // Phaser counts from the first cell, where Tiled counts from the picture's corner.
  const { staggeraxis, staggerindex } = scene.cache.tilemap.get(file).data;
  if (staggerindex === "even") scene.cameras.main.setScroll(staggeraxis === "y" ? -map.tileWidth / 2 : 0, staggeraxis === "x" ? -map.tileHeight / 2 : 0);
  const pictures = [];
  for (const time of times) {
    map.layers.forEach(({ tilemapLayer }) => Object.assign(tilemapLayer, { timeElapsed: time, timePaused: true }));
    pictures.push((await new Promise((taken) => scene.renderer.snapshot(taken))).src);
  }
  const walls = map.getLayer("collision").tilemapLayer.setCollisionByExclusion([-1]).layer.data;
  return { pictures, solid: walls.flat().map((tile) => Number(tile.collides)) };
}

async function drawWithExcalibur({ folder, file, width, height, times, backdrop }) {
  const { TiledResource } = ex.Plugin.Tiled;
  const options = { antialiasing: false,  suppressConsoleBootMessage: true };
  const engine = new ex.Engine({ width, height, backgroundColor: new ex.Color(...backdrop), ...options });
  const level = new TiledResource(`../${folder}/${encodeURIComponent(file)}`);
  await level.load();
  await engine.start();
  const clock = engine.debug.useTestClock();
  level.addToScene(engine.currentScene);
  const { orientation, height: rows, tilewidth } = level.map;
  engine.currentScene.camera.pos = ex.vec(width / 2 - (orientation === "isometric" ? (rows * tilewidth) / 2 : 0), height / 2);
  engine.currentScene.entities.forEach((each) => each.removeComponent(ex.ParallaxComponent, true));
  clock.run(2, 1e-6); // What is in view is found a frame late.
  let now = 0;
  const pictures = times.map((time) => {
    do {
      const step = Math.min(time - now, 10);
      clock.step(step || 1e-6);
      now += step;
    } while (now < time);
    return engine.canvas.toDataURL();
  });
  const [walls] = level.getLayersByName("solid");
  const cells = walls.tilemap ?? walls.isometricMap;
  const collider = cells.get(ex.ColliderComponent).get();
  const middleOf = (tile) => tile.pos.add(ex.vec(walls.tilemap ? tilewidth / 2 : 0, level.map.tileheight / 2));
  // Near each corner of a diamond, and not level with any, where `contains` counts two sides.
  const spots = [[0.4, 0.02], [-0.4, 0.02], [0.02, 0.4], [0.02, -0.4]].map(([x, y]) => ex.vec(x * tilewidth, y * level.map.tileheight));
  const blockedShare = (tile) => spots.filter((spot) => collider?.contains(middleOf(tile).add(spot))).length / spots.length;
  return { pictures, solid: cells.tiles.map(blockedShare) };
}

async function comparePictures(engine, format, draw, takes) {
  const head = fs.readFileSync(`${engine}/index.html`, "utf8").replace(/<script type="module".*/, "");
  fs.writeFileSync(`${engine}/blank.html`, head);
  for (const level of exportLevels(`maps/${format}`, format, "--format", format, "--for-engines")) {
    const what = `${engine} draws ${level.file}`;
    if (!takes(fs.readFileSync(path.join(level.folder, level.file), "utf8"))) continue;
    const expected = times.map((time) => rendered(level, time));
    await inPage(`${engine}/blank.html`, what, async (page) => {
      const { pictures, solid } = await page.evaluate(draw, { ...level, width: expected[0].width, height: expected[0].height, times, backdrop });
      // Excalibur does not animate the tiles of an isometric map.
      const isStill = engine === "excalibur" && baked(level).lattice;
      const wrong = pictures.slice(0, isStill ? 1 : undefined).map((picture, position) => {
        const bytes = Buffer.from(picture.split(",")[1], "base64");
        fs.writeFileSync(path.join(level.folder, `${level.name}.${times[position]}.${engine}.png`), bytes);
        return wrongPixels(bytes, expected[position]);
      });
      const cells = wrongCells(solid, baked(level));
      report(what, cells === 0 && wrong.every((count) => count === 0), `with ${wrong.join(" and ")} wrong pixels, and ${cells} wrong walls`);
    });
  }
}

/** Holds a key until the hero has stood still for a while, and gives his cell. */
async function walk(page, key, cellOfHero) {
  await page.keyboard.down(key);
  let cell = "";
  for (let still = 0, tries = 0; still < 8 && tries < 200; ++tries) {
    await page.waitForTimeout(100);
    const now = await page.evaluate(cellOfHero);
    still = now === cell ? still + 1 : 0;
    cell = now;
  }
  await page.keyboard.up(key);
  return cell;
}

/** Where the editor's own play ends. */
function played(...options) {
  const { level, cell } = JSON.parse(tilestride("play", sample("world"), ...options));
  return `${level}.tmj ${cell}`;
}

async function playExamples() {
  for (const engine of ["phaser", "excalibur"]) tilestride("export", sample("world"), "--all", "--format", "tmj", "--for-engines", "-o", `${engine}/maps`);
  const inPhaser = async () => {
    const { hero, map, file } = (await import("./game.js")).game.scene.getScene("level") ?? {};
    return hero?.scene ? `${file} ${Math.floor(hero.x / map.tileWidth)},${Math.floor(hero.y / map.tileHeight)}` : String(Math.random());
  };
  const inExcalibur = async () => {
    const { hero } = await import("./game.js");
    return `Inn.tmj ${Math.floor(hero.pos.x / 32)},${Math.floor(hero.pos.y / 32)}`;
  };
  const wall = played("--level", "Inn", "--walk", "L".repeat(30));
  for (const [engine, cellOfHero] of [["phaser", inPhaser], ["excalibur", inExcalibur]])
    await inPage(`${engine}/index.html?map=Inn.tmj`, engine, async (page) => {
      await page.waitForTimeout(1500);
      const cell = await walk(page, "ArrowLeft", cellOfHero);
      report(`a wall stops the hero in ${engine}`, cell === wall, `at ${cell}, and in Tilestride at ${wall}`);
    });

  const [x, y] = doorOfInn();
  const behindDoor = played("--at", `${x},${y + 1}`, "--walk", "U".repeat(30));
  await inPage(`phaser/index.html?x=${x}&y=${y + 1}`, "phaser", async (page) => {
    await page.waitForTimeout(1500);
    await page.keyboard.down("ArrowUp");
    for (let tries = 0; tries < 200 && !(await page.evaluate(inPhaser)).startsWith("Inn"); ++tries) await page.waitForTimeout(100);
    await page.keyboard.up("ArrowUp");
    const cell = await walk(page, "ArrowUp", inPhaser);
    report("a door leads on in phaser", cell === behindDoor, `to ${cell}, and in Tilestride to ${behindDoor}`);
  });
}

const timeLimit = setTimeout(() => process.exit(3), 10 * 60 * 1000);
await comparePictures("phaser", "tmj", drawWithPhaser, () => true);
// Excalibur has no staggered or hexagonal maps.
for (const format of ["tmj", "tmx"]) await comparePictures("excalibur", format, drawWithExcalibur, (map) => !map.includes("staggeraxis"));
await playExamples();
await browser.close();
server.close();
clearTimeout(timeLimit);
