#include "core/formats/ldtk/blanks.h"

namespace tilestride::ldtk {

namespace {

const Json& blanks()
{
    static const Json all = parseJson(R"json({
"project": {
  "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json",
    "schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appVersion": "1.5.3", "url": "https://ldtk.io"},
  "iid": "", "jsonVersion": "1.5.3", "appBuildId": 473702, "nextUid": 1, "identifierStyle": "Free", "toc": [],
  "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
  "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "defaultGridSize": 16, "defaultEntityWidth": 16,
  "defaultEntityHeight": 16, "bgColor": "#30323A", "defaultLevelBgColor": "#000000", "minifyJson": false,
  "externalLevels": false, "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
  "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false, "backupLimit": 10, "backupRelPath": null,
  "levelNamePattern": "Level_%idx", "tutorialDesc": null, "customCommands": [], "flags": [],
  "defs": {"layers": [], "entities": [], "tilesets": [], "enums": [], "externalEnums": [], "levelFields": []},
  "levels": [], "worlds": [], "dummyWorldIid": ""},
"layers": {"__type": "", "identifier": "", "type": "", "uid": 0, "doc": null, "uiColor": null, "gridSize": 16,
  "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false,
  "hideFieldsWhenInactive": false, "canSelectWhenInactive": true, "renderInWorldView": true, "pxOffsetX": 0,
  "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": false, "requiredTags": [],
  "excludedTags": [], "autoTilesKilledByOtherLayerUid": null, "uiFilterTags": [], "useAsyncRender": false,
  "intGridValues": [], "intGridValuesGroups": [], "autoRuleGroups": [], "autoSourceLayerDefUid": null,
  "tilesetDefUid": null, "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null},
"intGridValues": {"value": 1, "identifier": null, "color": "#000000", "tile": null, "groupUid": 0},
"intGridValuesGroups": {"uid": 1, "identifier": null, "color": null},
"autoRuleGroups": {"uid": 0, "name": "", "color": null, "icon": null, "active": true, "isOptional": false, "rules": [],
  "usesWizard": false, "requiredBiomeValues": [], "biomeRequirementMode": 0},
"rules": {"uid": 0, "active": true, "size": 3, "tileRectsIds": [], "alpha": 1, "chance": 1, "breakOnMatch": true,
  "pattern": [], "flipX": false, "flipY": false, "xModulo": 1, "yModulo": 1, "xOffset": 0, "yOffset": 0,
  "tileXOffset": 0, "tileYOffset": 0, "tileRandomXMin": 0, "tileRandomXMax": 0, "tileRandomYMin": 0,
  "tileRandomYMax": 0, "checker": "None", "tileMode": "Single", "pivotX": 0, "pivotY": 0, "outOfBoundsValue": null,
  "invalidated": false, "perlinActive": false, "perlinSeed": 0, "perlinScale": 0.2, "perlinOctaves": 2},
"entities": {"identifier": "", "uid": 0, "tags": [], "exportToToc": false, "allowOutOfBounds": true, "doc": null,
  "width": 16, "height": 16, "resizableX": false, "resizableY": false, "minWidth": null, "maxWidth": null,
  "minHeight": null, "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0.1,
  "lineOpacity": 1, "hollow": false, "color": "#FFFFFF", "renderMode": "Rectangle", "showName": true, "tilesetId": null,
  "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null, "nineSliceBorders": [], "maxCount": 0,
  "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0, "fieldDefs": []},
"fieldDefs": {"identifier": "", "doc": null, "__type": "", "uid": 0, "type": "", "isArray": false, "canBeNull": true,
  "arrayMinLength": null, "arrayMaxLength": null, "editorDisplayMode": "Hidden", "editorDisplayScale": 1,
  "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", "editorDisplayColor": null,
  "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true, "editorTextSuffix": null,
  "editorTextPrefix": null, "useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null,
  "max": null, "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
  "symmetricalRef": false, "autoChainRef": false, "allowOutOfLevelRef": true, "allowedRefs": "Any",
  "allowedRefsEntityUid": null, "allowedRefTags": [], "tilesetUid": null},
"tilesets": {"__cWid": 0, "__cHei": 0, "identifier": "", "uid": 0, "relPath": null, "embedAtlas": null, "pxWid": 0,
  "pxHei": 0, "tileGridSize": 16, "spacing": 0, "padding": 0, "tags": [], "tagsSourceEnumUid": null, "enumTags": [],
  "customData": [], "savedSelections": [], "cachedPixelData": null},
"enums": {"identifier": "", "uid": 0, "values": [], "iconTilesetUid": null, "externalRelPath": null,
  "externalFileChecksum": null, "tags": []},
"values": {"id": "", "tileRect": null, "color": 12632256},
"levels": {"identifier": "", "iid": "", "uid": 0, "worldX": 0, "worldY": 0, "worldDepth": 0, "pxWid": 0, "pxHei": 0,
  "__bgColor": "", "bgColor": null, "useAutoIdentifier": false, "bgRelPath": null, "bgPos": null, "bgPivotX": 0.5,
  "bgPivotY": 0.5, "__smartColor": "", "__bgPos": null, "externalRelPath": null, "fieldInstances": [],
  "layerInstances": [], "__neighbours": []},
"layerInstances": {"__identifier": "", "__type": "", "__cWid": 0, "__cHei": 0, "__gridSize": 0, "__opacity": 1,
  "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": null, "__tilesetRelPath": null, "iid": "",
  "levelId": 0, "layerDefUid": 0, "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [],
  "intGridCsv": [], "autoLayerTiles": [], "seed": 0, "overrideTilesetUid": null, "gridTiles": [],
  "entityInstances": []},
"entityInstances": {"__identifier": "", "__grid": [], "__pivot": [], "__tags": [], "__tile": null, "__smartColor": "",
  "iid": "", "width": 0, "height": 0, "defUid": 0, "px": [], "fieldInstances": []},
"fieldInstances": {"__identifier": "", "__type": "", "__value": null, "__tile": null, "defUid": 0,
  "realEditorValues": []}
})json",
                                      {})
                                .value();
    return all;
}

} // namespace

const Json& blankItemOf(std::string_view list)
{
    return blanks()[list == "levelFields" ? "fieldDefs" : list == "externalEnums" ? "enums" : list];
}

Json blankProject()
{
    return blanks()["project"];
}

} // namespace tilestride::ldtk
