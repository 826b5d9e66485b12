<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilestride-project">
    <comment>Tilestride project</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tilestride.Tilestride"/>
    <glob pattern="*.tilestride"/>
  </mime-type>
  <mime-type type="application/x-tilestride-level">
    <comment>Level of a Tilestride project</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="tilestride-level "/></magic>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-ldtk-project">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
</mime-info>
