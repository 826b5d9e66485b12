// Loads and shows a map from `tilestride export --format tmj --for-engines`.

/** Call it from a scene's preload(). */
export function loadLevel(scene, folder, file) {
  const addressOf = (name) => `${folder}/${encodeURIComponent(name)}`;
  scene.load.tilemapTiledJSON(file, addressOf(file));
  scene.load.once(`filecomplete-tilemapJSON-${file}`, () => {
    const tiles = scene.cache.tilemap.get(file).data.tilesets[0];
    const grid = { frameWidth: tiles.tilewidth, frameHeight: tiles.tileheight, spacing: tiles.spacing };
    scene.load.spritesheet(file, addressOf(tiles.image), grid);
  });
}

/** The custom properties of a map, a layer or an object, by name. */
export function propertiesOf(owner) {
  return Object.fromEntries(Array.from(owner.properties ?? [], ({ name, value }) => [name, value]));
}

/** Call it from create(). A hero belongs at depth 1, under the layers that hide him. */
export function addLevel(scene, file) {
  const map = scene.make.tilemap({ key: file });
  const tiles = map.addTilesetImage("tiles", file);
  for (const layer of scene.cache.tilemap.get(file).data.layers) {
    const pictures = layer.objects?.filter((object) => object.gid).map(({ id }) => ({ id }));
    const shown = pictures ? map.createFromObjects(layer.name, pictures) : [map.createLayer(layer.name, tiles)];
    for (const each of shown) {
      each.setVisible(layer.visible).setDepth(propertiesOf(layer).aboveHero ? 2 : 0);
      each.setScrollFactor(layer.parallaxx ?? 1, layer.parallaxy ?? 1);
    }
  }
  return map;
}
