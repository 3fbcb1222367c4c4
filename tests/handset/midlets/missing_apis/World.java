package javax.microedition.m3g;

/** Stands in for the API while the tests are compiled. */
public class World {}
