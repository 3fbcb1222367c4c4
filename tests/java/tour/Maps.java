import candybar.*;
import javax.microedition.lcdui.game.*;

class Maps {
    static void check() throws Exception {
        final Map map = Map.load("/level.tmx");
        layersAreTiledLayers(map);
        layersAndTilesAreDescribed(map);
        objectsHaveWholePixels(map);
        propertiesKeepTheirTypes(map.getProperties());
        Check.equal(Map.loadGrid("/grid.csv", "tiles.png", 8, 8, 1).getLayer(null).getCell(1, 0), 2);
        Check.equal(Map.parseGrid("1 1\n2 0", "/tiles.png", 8, 8, 1).getLayer(null).getCell(0, 1), 2);
        new Check() { void run() throws Exception { Map.load("/none.tmx"); } }.fails("IOException");
        new Check() { void run() { map.getLayer("sky"); } }.fails("IllegalArgumentException");
    }

    static void layersAreTiledLayers(Map map) throws Exception {
        LayerManager layers = new LayerManager();
        map.appendTo(layers);
        TiledLayer ground = map.getLayer("ground");
        Check.that(layers.getLayerAt(0) == ground && map.hasLayer("things"));
        Check.equal(map.getWidth() + "x" + map.getHeight(), "24x16");
        Check.equal(map.getLayerProperties("ground").getInt("depth", 0), -2);
        Check.equal(map.getTileType(ground, 0, 0) + " " + map.getTileType(ground, 1, 0), "lava null");
        Check.that(map.getTileProperties(ground, 0, 0).getBoolean("deadly", false));
        Check.equal(Pictures.pixelOf(map.getTileImage(0, null), 0, 0), 0xFFFF0000);

        int animated = map.getTileNumber(ground, 1, "tiles");
        Check.equal(ground.getAnimatedTile(animated), 2);
        Thread.sleep(120);
        Check.equal(ground.getAnimatedTile(animated), 1);
    }

    static void layersAndTilesAreDescribed(Map map) {
        MapLayer ground = map.getLayers()[0];
        MapLayer things = map.getLayers()[1];
        Check.equal(ground.name + " " + ground.kind + " " + things.kind, "ground tiles objects");
        Check.that(ground.layer == map.getLayer("ground") && things.layer == null);
        Check.that(ground.visible && ground.parallaxX == 1 && ground.properties.getInt("depth", 0) == -2);
        MapTile lava = map.getTile(ground.layer, 0, 0);
        Check.equal(lava.id + " " + lava.tileset + " " + lava.type + " " + lava.flipX, "0 tiles lava false");
        Check.that(lava.properties.getBoolean("deadly", false) && map.getTile(ground.layer, 1, 0) == null);
    }

    static void objectsHaveWholePixels(Map map) {
        MapObject hero = map.getObjects()[0];
        Check.equal(hero.id + " " + hero.name + " " + hero.type + " " + hero.layer, "1 hero start things");
        Check.equal(hero.x + " " + hero.y + " " + hero.width + " " + hero.height, "4 -1 8 6");
        Check.equal(hero.properties.getInt("speed", 0), 7);
        MapObject path = map.getObjects("things")[1];
        Check.equal(path.shape + " " + path.points[2] + " " + path.points[3], "polyline 5 -3");
    }

    static void propertiesKeepTheirTypes(final Properties properties) {
        Check.equal(properties.getString("title", null), "Höhle");
        Check.that(properties.getDouble("gravity", 0) == 1.5);
        Check.equal(properties.getInt("sky", 0), 0xFF102030);
        Check.equal(properties.getMembers("boss").getInt("lives", 0), 3);
        Check.equal(properties.getMembers("none").getInt("lives", -9), -9);
        new Check() { void run() { properties.getInt("title", 0); } }.fails("IllegalArgumentException");
    }
}
