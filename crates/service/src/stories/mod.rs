//! Reading a few turns of a story, however long it is.
