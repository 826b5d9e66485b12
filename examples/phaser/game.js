// A top-down game on the maps in the folder "maps": walls, doors and animated tiles. Arrows walk.
// index.html?map=Inn.tmj&x=3&y=4 starts elsewhere.
import { addLevel, loadLevel, propertiesOf } from "./level.js";

const CELLS_PER_SECOND = 5;

class Level extends Phaser.Scene {
  init({ file, entry }) {
    this.file = file;
    this.entry = entry;
  }

  preload() {
    loadLevel(this, "maps", this.file);
  }

  create() {
    const map = (this.map = addLevel(this, this.file)); // Phaser animates the tiles by itself.
    const markers = map.getObjectLayer("Markers").objects;
    const start = markers.find((marker) => marker.type === "start");
    const corner = this.entry ? map.tileToWorldXY(...this.entry) : start;
    const [width, height] = [map.tileWidth, map.tileHeight];
    this.hero = this.add.rectangle(corner.x + width / 2, corner.y + height / 2, width * 0.75, height * 0.75, 0xe04f4f);
    this.physics.add.existing(this.hero.setDepth(1).setStrokeStyle(2, 0x1a1626));
    this.hero.body.setCollideWorldBounds();
    this.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
    this.physics.add.collider(this.hero, map.getLayer("collision").tilemapLayer.setCollisionByExclusion([-1]));
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(this.hero, true);

    this.doors = markers.filter((marker) => marker.type === "door");
    this.lastDoor = this.doorUnderHero(); // A door that he arrives on waits until he has left it.
    this.keys = this.input.keyboard.createCursorKeys();
  }

  doorUnderHero() {
    return this.doors.find((door) => Phaser.Geom.Rectangle.Contains(door, this.hero.x, this.hero.y));
  }

  update() {
    const { left, right, up, down } = this.keys;
    const velocity = this.hero.body.velocity.set(right.isDown - left.isDown, down.isDown - up.isDown);
    velocity.setLength(CELLS_PER_SECOND * this.map.tileWidth);

    const door = this.doorUnderHero();
    const { map, entryX, entryY } = propertiesOf(door ?? {});
    if (map && door !== this.lastDoor) this.scene.restart({ file: map, entry: entryX === undefined ? null : [entryX, entryY] });
    this.lastDoor = door;
  }
}

const query = new URLSearchParams(location.search);
export const game = new Phaser.Game({ width: 800, height: 480, pixelArt: true, physics: { default: "arcade" } });
game.scene.add("level", Level, true, {
  file: query.get("map") ?? "Town.tmj",
  entry: query.has("x") ? [Number(query.get("x")), Number(query.get("y"))] : null,
});
