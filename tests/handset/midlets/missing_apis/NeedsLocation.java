public class NeedsLocation extends Probe implements javax.microedition.location.LocationListener {
    protected void begin() {}
}
