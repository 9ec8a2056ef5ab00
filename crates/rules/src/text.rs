//! What counts as a space or a line break in the text that people type or paste.
