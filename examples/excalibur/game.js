// A hero who walks among the walls of a map in the folder "maps". index.html?map=Inn.tmj shows another.
const { TiledResource } = ex.Plugin.Tiled;

const CELLS_PER_SECOND = 5;

export const engine = new ex.Engine({ width: 800, height: 480, antialiasing: false,  });
const file = new URLSearchParams(location.search).get("map") ?? "Town.tmj";
const level = new TiledResource(`maps/${encodeURIComponent(file)}`);
await level.load();
await engine.start();
level.addToScene(engine.currentScene); // Its walls block, and its tiles are animated.

const { tilewidth, tileheight } = level.map;
const [start] = level.getObjectsByClassName("start");
const roof = level.layers.findIndex((layer) => layer.properties.get("abovehero"));
export const hero = new ex.Actor({
  x: start.x + tilewidth / 2,
  y: start.y + tileheight / 2,
  z: roof < 0 ? level.layers.length : roof - 0.5,
  width: tilewidth * 0.75,
  height: tileheight * 0.75,
  color: ex.Color.fromHex("#e04f4f"),
  collisionType: ex.CollisionType.Active,
});
hero.on("preupdate", () => {
  const held = (key) => Number(engine.input.keyboard.isHeld(key));
  const way = ex.vec(held(ex.Keys.Right) - held(ex.Keys.Left), held(ex.Keys.Down) - held(ex.Keys.Up));
  hero.vel = way.magnitude > 0 ? way.normalize().scale(CELLS_PER_SECOND * tilewidth) : ex.Vector.Zero;
});
engine.add(hero);
engine.currentScene.camera.strategy.lockToActor(hero);
