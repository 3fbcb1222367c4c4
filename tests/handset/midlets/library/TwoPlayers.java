import javax.bluetooth.BluetoothStateException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** A game whose main class also listens for a second player. */
public class TwoPlayers extends Probe implements DiscoveryListener {
    private static final UUID SERVICE = new UUID("0123456789abcdef0123456789abcdef", false);

    protected void begin() {
        say(SERVICE);
        say(new UUID(0x1101) + " " + new UUID(0x1101).equals(new UUID("1101", true)));
        say(Integer.toHexString(new DeviceClass(0x5A0204).getMajorDeviceClass()));

        DataElement list = new DataElement(DataElement.DATSEQ);
        list.addElement(new DataElement(DataElement.INT_1, -128));
        say(list.getSize());
        try {
            list.addElement(new DataElement(DataElement.INT_1, 128));
        } catch (IllegalArgumentException error) {
            say(nameOf(error));
        }

        try {
            LocalDevice.getLocalDevice().getDiscoveryAgent().startInquiry(DiscoveryAgent.GIAC, this);
        } catch (BluetoothStateException error) {
            say(error.getMessage());
        }
    }

    public void deviceDiscovered(RemoteDevice device, DeviceClass kind) { say("found"); }

    public void servicesDiscovered(int search, ServiceRecord[] records) {}

    public void serviceSearchCompleted(int search, int outcome) {}

    public void inquiryCompleted(int outcome) {}
}
