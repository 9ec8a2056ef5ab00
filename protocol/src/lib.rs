//! What crosses the wire: commands, each viewer's views, and errors.
