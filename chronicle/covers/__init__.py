"""A campaign's cover: a GM's picture, or else a skyline that is drawn for it."""
