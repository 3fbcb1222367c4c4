package javax.microedition.m2g;

/** Stands in for the API while the tests are compiled. */
public class SVGImage {}
