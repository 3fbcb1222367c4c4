package javax.bluetooth;

import javax.microedition.io.Connection;

/**
 * The phone's radio, which is switched off for good. No MIDlet gets an instance, so the instance
 * methods are only declared. The package lets games with an optional two-player mode load.
 */
public abstract class LocalDevice {
    private LocalDevice() {}

    public static LocalDevice getLocalDevice() throws BluetoothStateException {
        throw switchedOff();
    }

    public static boolean isPowerOn() { return false; }

    /** The other properties describe a radio that is on. */
    public static String getProperty(String name) {
        return "bluetooth.api.version".equals(name) ? "1.1" : null;
    }

    static BluetoothStateException switchedOff() {
        noteRadioOff();
        return new BluetoothStateException("Bluetooth is switched off");
    }

    public abstract DiscoveryAgent getDiscoveryAgent();

    public abstract String getFriendlyName();

    public abstract DeviceClass getDeviceClass();

    public abstract boolean setDiscoverable(int mode) throws BluetoothStateException;

    public abstract int getDiscoverable();

    public abstract String getBluetoothAddress();

    public abstract ServiceRecord getRecord(Connection notifier);

    public abstract void updateRecord(ServiceRecord record) throws ServiceRegistrationException;

    private static native void noteRadioOff();
}
