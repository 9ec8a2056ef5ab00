//! Each limit that the docs state, at its edge and just past it.
