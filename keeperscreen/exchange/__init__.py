"""Files in and out: a reader for each format, all giving the same plain record."""
