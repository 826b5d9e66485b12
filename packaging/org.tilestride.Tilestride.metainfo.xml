<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilestride.Tilestride</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tilestride</name>
  <summary>Paint, play and check 2D tile levels</summary>
  <description>
    <p>Tilestride is a level editor that opens a game's own map files and saves them in place: colour-key images, text
    rooms, character grids, Ultima IV worlds, Tiled maps and LDtk projects.</p>
    <p>A level can be played at any moment, and checks find the doors and goals that the hero cannot reach.</p>
  </description>
  <launchable type="desktop-id">org.tilestride.Tilestride.desktop</launchable>
  <provides>
    <binary>tilestride</binary>
    <mediatype>application/x-tilestride-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
