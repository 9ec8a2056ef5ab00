//! Weng and Lin's rating for any number of players, on the scale that chess players know.
