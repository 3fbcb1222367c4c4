import candybar.Map;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;

/** Sprites, tiles and maps, drawn through Graphics objects that keep their state between frames. */
class Layers extends GameCanvas implements Api.Scene {
    private final Graphics screen = getGraphics();
    private final Image trail = Image.createImage(32, 32);
    private final Graphics pen = trail.getGraphics();
    private final LayerManager layers = new LayerManager();
    private final Image sheet = Api.picture(32, 16, false);
    private final Sprite sprite = new Sprite(sheet, 8, 16);
    private final TiledLayer tiles = new TiledLayer(6, 5, sheet, 8, 8);
    private final int animated = tiles.createAnimatedTile(1);
    private final Map map = Map.load("/level.tmx");
    private final Map kept = Map.load("/effects.tmx");
    private final Map grid = Map.parseGrid("1 2\n-1 0", "/tiles.png", 8, 8, 1);

    Layers(Display display) throws Exception {
        super(true);
        sprite.setFrameSequence(new int[] {3, 0, 0, 2, 1});
        sprite.defineReferencePixel(2, 5);
        sprite.defineCollisionRectangle(1, 1, 5, 9);
        layers.append(sprite);
        layers.append(new Sprite(trail));
        map.appendTo(layers);
        kept.appendTo(layers);
        kept.getLayer("blended").move(-30, 20);
        // These layers outlive their maps.
        Map.load("/effects.tmx").appendTo(layers);
        Map.loadGrid("/grid.csv", "tiles.png", 8, 8, 1).appendTo(layers);
        layers.append(tiles);
        pen.setClip(2, 2, 25, 20);
        pen.setStrokeStyle(Graphics.DOTTED);
        pen.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_UNDERLINED, Font.SIZE_SMALL));
        display.setCurrent(this);
    }

    public void step(int count) throws Exception {
        sprite.nextFrame();
        sprite.setTransform(count / 4 % 8);
        sprite.move(Api.below(7) - 2, Api.below(7) - 2);
        tiles.setCell(Api.below(6), Api.below(5), count % 3 == 0 ? animated : Api.below(9));
        tiles.setAnimatedTile(animated, count % 9);
        layers.insert(layers.getLayerAt(layers.getSize() - 1), 0);
        layers.setViewWindow(count % 5, 0, 90, 90);
        if (count == 30) sprite.setImage(sheet, 16, 16);
        if (count % 13 == 0) Map.load("/effects.tmx");
        pen.translate(count % 2 * 2 - 1, 0);
        pen.drawLine(0, count % 32, 31, 9);
        pen.drawString("" + count, 4, 4, 0);
        pen.setColor(Api.below(1 << 24));

        screen.setColor(0x406080);
        screen.fillRect(0, 0, getWidth(), getHeight());
        layers.paint(screen, 2, 2);
        screen.drawImage(map.getTileImage(count % 2, null), 70, 70, 0);
        flushGraphics();
        TiledLayer ground = map.getLayer("ground");
        ground.setCell(1, 0, map.getTileNumber(ground, count % 2, null));
        System.out.println(sprite.collidesWith(tiles, true) + map.getTileType(ground, 1, 0) + map.getObjects().length
            + grid.getLayer(null).getCell(1, 0) + getKeyStates());
    }
}
