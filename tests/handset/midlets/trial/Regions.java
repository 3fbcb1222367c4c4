import java.io.InputStream;
import javax.microedition.lcdui.Graphics;
import javax.microedition.rms.RecordStore;

/** Saves a name in the default encoding on its first start, and prints what it has saved. */
class KeepsName extends Probe {
  public KeepsName() {}

  protected void begin() throws Exception {
    RecordStore store = RecordStore.openRecordStore("player", true);
    byte[] name = getAppProperty("Player").getBytes();
    if (store.getNumRecords() == 0)
      store.addRecord(name, 0, name.length);
    say(new String(store.getRecord(1)) + " " + System.getProperty("microedition.encoding"));
  }
}

/** Draws its file, read in the default encoding. */
class DrawsFile extends Stage {
  private String text;

  public DrawsFile() {}

  protected void prepare() throws Exception {
    InputStream file = getClass().getResourceAsStream("/story");
    byte[] bytes = new byte[file.available()];
    file.read(bytes);
    say(text = new String(bytes));
  }

  protected void draw(Graphics g) {
    clear(g);
    g.drawString(text, 0, 0, 0);
  }
}

/** Its save has a cell for each pixel of the width that it was first played on. */
class SavesItsWidth extends Smears {
  public SavesItsWidth() {}

  protected void prepare() {
    try {
      RecordStore store = RecordStore.openRecordStore("row", true);
      byte[] row = new byte[canvas.getWidth()];
      if (store.getNumRecords() == 0)
        store.addRecord(row, 0, row.length);
      store.getRecord(1, row, 0);
    } catch (javax.microedition.rms.RecordStoreException error) {
      throw new RuntimeException(error.toString());
    }
  }
}

// Strings as games have them. None of this is run.

class RussianMenu {
  String[] items = {"Новая игра", "Настройки", "Выход"};
}

class UkrainianMenu {
  String[] items = {"Нова гра", "Налаштування", "Вихід"};
}

class ChineseMenu {
  String[] items = {"开始游戏", "设置", "退出"};
}

class TaiwaneseMenu {
  String[] items = {"開始遊戲", "設定", "離開"};
}

class JapaneseMenu {
  String[] items = {"ゲーム開始", "設定", "おわる"};
}

class KoreanMenu {
  String[] items = {"게임 시작", "설정", "종료"};
}

class LanguageMenu {
  String[] items = {"English", "Русский", "中文", "日本語", "한국어"};
}

class TranslatedMenu {
  String[] items = {
      "New game", "Your settings", "Leave now", System.getProperty("microedition.locale")};
}

class OwnCyrillic {
  char decode(int code) { return (char) (code >= 192 ? code + 848 : code); }
}
