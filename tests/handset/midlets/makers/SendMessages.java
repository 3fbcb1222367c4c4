import com.samsung.util.SM;
import javax.microedition.io.Connector;
import javax.wireless.messaging.*;

/** Tries each way out of the phone. */
public class SendMessages extends Probe {
    protected void begin() {
        long start = System.currentTimeMillis();
        for (int way = 0; way < 5; way++) {
            try {
                send(way);
                say("sent");
            } catch (Exception error) {
                say(nameOf(error));
            }
        }
        say(System.currentTimeMillis() - start < 100 ? "promptly" : "slowly");
    }

    private static void send(int way) throws Exception {
        if (way == 0) {
            MessageConnection connection = (MessageConnection) Connector.open("sms://+15550100");
            TextMessage message = (TextMessage) connection.newMessage(MessageConnection.TEXT_MESSAGE);
            message.setPayloadText("unlock");
            connection.send(message);
        }
        if (way == 1) com.siemens.mp.gsm.SMS.send("+15550100", "unlock");
        if (way == 2) com.samsung.util.SMS.send(new SM("+15550100", null, "unlock"));
        if (way == 3) Connector.open("http://example.invalid/scores");
        if (way == 4) Connector.open("btspp://0");
    }
}
