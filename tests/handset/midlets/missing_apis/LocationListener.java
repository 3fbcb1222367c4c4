package javax.microedition.location;

/** Stands in for the API while the tests are compiled. */
public interface LocationListener {}
